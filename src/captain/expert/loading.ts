// Which ammunition to have in the guns next turn.
import { BALL } from '../../rules/abilities/definitions.js';
import { ammunitionFor, loadedWith, loadOf } from '../../rules/ammunition.js';
import { baseOf, copyShip, type Ship } from '../../rules/ship.js';
import type { Position } from '../../rules/terms.js';
import type { Choice } from '../captain.js';
import { bestShot, firingPlacesOf } from './next-shot.js';
import type { Survey } from './survey.js';

/** Her best shot next turn: the mean of that if the enemies stay where they are, and that if they hold their course. */
function prospectOf(survey: Survey, ship: Ship): number {
  const { battle, batteries, foes } = survey;
  const base = baseOf(battle.rules, ship);
  const places = firingPlacesOf(battle, ship, false);
  let staying = 0;
  let moving = 0;
  for (const foe of foes) {
    const gunner = { base, places, batteries, values: survey.valuesOf(ship, foe.ship) };
    staying = Math.max(staying, bestShot(gunner, foe.base, false));
    moving = Math.max(moving, bestShot(gunner, foe.ahead, false));
  }
  return (staying + moving) / 2;
}

/** `ship` has ball in every position. */
function bestAmmunition(survey: Survey, ship: Ship, from: Position): string {
  let best: string = BALL;
  let most = prospectOf(survey, ship);
  for (const { id } of ammunitionFor(survey.battle.rules, ship, from)) {
    const worth = survey.weights.ammunition * prospectOf(survey, loadedWith(ship, from, id));
    if (worth <= most) continue;
    best = id;
    most = worth;
  }
  return best;
}

/** The changes of load in her main battery, for the ship as she will lie when her move is over. */
export function loadChoices(survey: Survey, ship: Ship): Choice[] {
  const { battle, batteries, valuation } = survey;
  const main = batteries[0]?.position;
  if (!battle.rules.ammunition.enabled || valuation.turnsLeft === 0 || main === undefined) return [];
  const positions: Position[] = main === 'port' && !ship.guns.oneFace ? ['port', 'starboard'] : [main];
  const withBall = copyShip(ship);
  withBall.loads = [];
  return positions.flatMap((from): Choice[] => {
    const ammunition = bestAmmunition(survey, withBall, from);
    if (ammunition === loadOf(ship, from).next) return [];
    return [{ order: { type: 'load', ship: ship.id, from, ammunition }, why: { code: 'load' } }];
  });
}
