// The best that each position can do from one place.
import { planAt } from '../../gunnery/aim.js';
import type { Measure } from '../../gunnery/measure.js';
import { rakingOf } from '../../gunnery/rake.js';
import { countsAsNearest, mayChooseTarget, nearestOf, targetsOf } from '../../gunnery/target.js';
import type { Ship } from '../../rules/ship.js';
import { chanceToPass, skillTest } from '../../rules/skill.js';
import { isLobbed, type Position, type Timing } from '../../rules/terms.js';
import type { Survey } from './survey.js';

export interface ValuedShot {
  readonly from: Position;
  readonly measure: Measure;
  readonly timing: Timing;
  readonly worth: number;
}

function worthOf(survey: Survey, ship: Ship, found: Measure, timing: Timing): number {
  const { field, target, range, sight, weapons } = found;
  const foe = survey.foes.find((each) => each.ship === target);
  // Where shells fall depends on who lies about, so they have no fixed price.
  if (foe === undefined || weapons.some(isLobbed))
    return survey.valuation.worthOf(ship, target, planAt(survey.battle, ship, found, { timing }).plan);
  const { rake } = rakingOf(field, foe.base);
  return survey.gunsAgainst(foe, ship).ours.worth(field.position, range, rake, timing, sight);
}

/** The target that is worth most, which may be nothing; in a reply, `only` is the ship that moved. */
export function bestTarget(
  survey: Survey,
  ship: Ship,
  from: Position,
  timing: Timing,
  only?: string,
): ValuedShot | null {
  const { battle } = survey;
  const targets = targetsOf(battle, ship, from);
  const nearest = nearestOf(targets);
  if (nearest === undefined) return null;
  let best: ValuedShot | null = null;
  for (const measure of targets) {
    if (only !== undefined && measure.target.id !== only) continue;
    const tested = measure !== nearest && !countsAsNearest(battle, ship, targets, measure);
    if (tested && !mayChooseTarget(ship)) continue;
    let worth = worthOf(survey, ship, measure, timing);
    if (tested) {
      const chance = chanceToPass(skillTest(battle, ship, 'target'));
      worth = chance * worth + (1 - chance) * worthOf(survey, ship, nearest, timing);
    }
    if (best === null || worth > best.worth) best = { from, measure, timing, worth };
  }
  return best;
}
