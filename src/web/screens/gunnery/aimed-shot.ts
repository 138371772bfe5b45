import type { ShotProps } from '../../../drawing/shot.js';
import { aimShot, type Aiming, type Shot } from '../../../gunnery/aim.js';
import { fieldOf, partInField } from '../../../gunnery/field.js';
import { gunsAt } from '../../../gunnery/range.js';
import { sceneOf, type Situation } from '../../../gunnery/ruling.js';
import { misplacement } from '../../../rules/placing.js';
import type { Standing } from '../../../rules/setting.js';
import { baseOf, isEnemy, shipById, type Ship } from '../../../rules/ship.js';
import { leastSure, type Narrator } from '../../../text/shot/narrator.js';
import { rangeRules } from '../../../text/shot/standings.js';
import { closestTo } from './edits.js';

export interface AimedShot extends Pick<ShotProps, 'scene' | 'shot'> {
  readonly ruling: Aiming;
  /** A ship that is on land, or two whose bases overlap. */
  readonly misplaced: readonly Ship[];
}

/** "No target" explains little when an enemy lies in the field; naming her gets the reason, with its figures. */
function shotAtEnemyInField(situation: Situation): Shot {
  const { ruleset, ships, shot } = situation;
  const { rules } = ruleset;
  if (shot.from === undefined) return shot;
  const firer = shipById(ships, shot.by);
  const field = fieldOf(rules, baseOf(rules, firer), shot.from);
  const inField = ships.filter((ship) => isEnemy(firer, ship) && partInField(field, baseOf(rules, ship)));
  return { ...shot, at: closestTo(rules, firer, inField)?.id };
}

/** How the shot stands, before any die. */
export function aimedShot(situation: Situation): AimedShot {
  const scene = sceneOf(situation);
  const fault = misplacement(scene);
  const places = fault ? [fault.index, ...('other' in fault ? [fault.other] : [])] : [];
  const misplaced = places.flatMap((index) => scene.ships[index] ?? []);
  const ruling = aimShot(scene, situation.shot);
  if (ruling.ok || ruling.reason !== 'no-target') return { scene, shot: situation.shot, ruling, misplaced };
  const shot = shotAtEnemyInField(situation);
  return { scene, shot, ruling: aimShot(scene, shot), misplaced };
}

/** Of the values that forbid the shot. */
export function refusalStanding(narrator: Narrator, { scene, shot, ruling }: AimedShot): Standing | null {
  if (ruling.ok) return null;
  if (ruling.reason === 'hidden') return leastSure(narrator, ['sight']);
  if (ruling.reason !== 'out-of-range' && ruling.reason !== 'no-target') return null;
  const firer = shipById(scene.ships, shot.by);
  return leastSure(narrator, shot.from ? rangeRules(gunsAt(firer, shot.from)) : ['muskets.range']);
}
