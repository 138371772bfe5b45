// What is worth giving up the guns for, and when to spend luck.
import type { Interrupt } from '../../battle/events.js';
import { chanceToExplode } from '../../battle/explosion.js';
import { fireTest } from '../../battle/fire.js';
import { shortfallOf } from '../../battle/luck.js';
import { repairTest } from '../../battle/repair.js';
import { bonuses } from '../../rules/abilities/effects.js';
import { holdingsOf } from '../../rules/abilities/holdings.js';
import { totalOf, type Citation } from '../../rules/ruleset.js';
import { chanceToPass } from '../../rules/skill.js';
import type { PlannedMove } from './search.js';
import { meanFace } from './valuation.js';
import type { Survey } from './survey.js';

/** What she gives up by ceasing fire: the line's shots, and perhaps a reply. */
export function gunsWorth({ foes, broadside, weights }: Survey, { salvos }: PlannedMove): number {
  const reply = foes.some(({ waits }) => waits) ? weights.ready * broadside : 0;
  return salvos.reduce((sum, { worth }) => sum + worth, reply);
}

/** The points that she can expect a repair to bring back. */
export function repairPoints({ battle, ship }: Survey): number {
  const missing = ship.fullPoints - ship.points;
  const extra = (passed: boolean): number => totalOf(bonuses(battle, ship, 'repaired', { passed }));
  const chance = chanceToPass(repairTest(battle, ship));
  return (
    chance * Math.min(missing, meanFace(battle.rules.repair.die) + extra(true)) +
    (1 - chance) * Math.min(missing, extra(false))
  );
}

/** What she saves by sending all hands to a fire. */
export function allHandsWorth({ battle, ship, valuation }: Survey): number {
  const burn = valuation.lossOf(ship, meanFace(battle.rules.fire.damageDie));
  const blast =
    valuation.lossOf(ship, ship.points) * chanceToExplode(battle.rules, fireTest(battle, ship, false));
  const fails = (allHands: boolean): number => 1 - chanceToPass(fireTest(battle, ship, allHands));
  // A fire that is not put out now is there to be fought again.
  const turns = valuation.turnsLeft > 0 ? 2 : 1;
  return blast + (fails(false) - fails(true)) * burn * turns;
}

/** Whether a second throw that she does not take now is one more for a later turn. */
function isWorthKeeping({ battle: { rules, ships }, ship }: Survey, rule: Citation): boolean {
  const lent = ships.flatMap((other) => holdingsOf(rules, other).lent.reroll ?? []);
  const held = [...(holdingsOf(rules, ship).own.reroll ?? []), ...lent].find((each) => each.rule === rule);
  return held === undefined || (held.allowance?.per === 'game' && !held.allowance.lapses);
}

/** What comes once a game is kept for a throw that matters, or for the last turn. */
export function spendsLuck(survey: Survey, { thrown, rule }: Extract<Interrupt, { kind: 'luck' }>): boolean {
  const { battle, ship, valuation, broadside } = survey;
  const shortfall = shortfallOf(battle.rules, thrown);
  if (shortfall <= 0) return false;
  if (valuation.turnsLeft === 0 || (rule !== undefined && !isWorthKeeping(survey, rule))) return true;
  if (thrown.kind === 'test') return thrown.test.purpose === 'strike';
  return shortfall >= (broadside * ship.points) / ship.fullPoints / 2;
}
