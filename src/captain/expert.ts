// The captain who looks ahead. It thinks afresh before every order, so the dice never leave it with a stale plan.
import type { Interrupt } from '../battle/events.js';
import { evolve } from '../battle/evolve.js';
import { whyNotRepairNow } from '../battle/options.js';
import { isLoaded, loadedPositions } from '../battle/shots.js';
import { awaited, yetToAct, type Battle, type Move } from '../battle/state.js';
import { shipById } from '../rules/ship.js';
import { BEGIN, captainWho, type Captain } from './captain.js';
import { grappledChoice } from './expert/boarding.js';
import { allHandsWorth, gunsWorth, repairPoints, spendsLuck } from './expert/fire-repair-luck.js';
import { bestMove, type PlannedMove } from './expert/search.js';
import { bestTarget } from './expert/shots.js';
import { gunStep, musketStep, stepAt, stepsOf, type Intention } from './expert/intentions.js';
import { Survey } from './expert/survey.js';
import { WEIGHTS, type Weights } from './expert/weights.js';
import type { CaptainReason } from './reasons.js';

function* activation(battle: Battle, survey: Survey, move: Move): Generator<Intention, void> {
  const { ship, valuation, weights } = survey;
  if (ship.grappled.length > 0) {
    yield stepAt(ship, grappledChoice(survey));
    return;
  }
  if (whyNotRepairNow(battle, ship, move, true) === null) {
    yield stepAt(ship, {
      order: { type: 'repair', ship: ship.id, free: true },
      why: { code: 'free-repair' },
    });
    yield* stepsOf(survey, bestMove(survey, { ...move, step: 'sails' }));
    return;
  }
  const line = bestMove(survey, move);
  const points = whyNotRepairNow(battle, ship, move) === null ? repairPoints(survey) : 0;
  if (points > 0 && (ship.ceasedFire || valuation.lossOf(ship, points) > gunsWorth(survey, line))) {
    yield stepAt(ship, { order: { type: 'repair', ship: ship.id }, why: { code: 'repair', points } });
    const silent = new Survey(battle, { ...ship, ceasedFire: true }, weights);
    yield* stepsOf(silent, bestMove(silent, { ...move, step: 'sails' }));
  } else yield* stepsOf(survey, line);
}

/** How her activation would go if it came now. */
function moveToCome(battle: Battle, { ship, weights }: Survey): { survey: Survey; line: PlannedMove } | null {
  const active = evolve(battle, { type: 'activated', ship: ship.id });
  const survey = new Survey(active, ship, weights);
  if (active.move === null) return null;
  // At battle sails she need not try others to know whether a better shot is to come.
  const move: Move = ship.sails === 'battle' ? { ...active.move, step: 'move' } : active.move;
  return { survey, line: bestMove(survey, move) };
}

function* reply(battle: Battle, survey: Survey, target: string): Generator<Intention, void> {
  const { ship } = survey;
  const volley = isLoaded(ship, 'muskets')
    ? musketStep(survey, ship, [shipById(battle.ships, target)])
    : null;
  if (volley !== null) yield volley;
  const shots = loadedPositions(battle.rules, ship, 'opportunity')
    .flatMap((from) => bestTarget(survey, ship, from, 'opportunity', target) ?? [])
    .sort((a, b) => b.worth - a.worth);
  const later = shots.length > 0 && yetToAct(battle).includes(ship.id) ? moveToCome(battle, survey) : null;
  let why: CaptainReason = { code: 'no-shot' };
  for (const shot of ship.guns.oneFace ? shots.slice(0, 1) : shots) {
    const planned = later?.line.salvos.find(({ from }) => from === shot.from || ship.guns.oneFace);
    if (later !== null && planned !== undefined && planned.worth > shot.worth) {
      const damage = gunStep(later.survey, planned.ship, planned, 'fire').shot?.damage ?? 0;
      why = { code: 'save-broadside', at: planned.measure.target.id, damage };
    } else if (shot.worth > 0) yield gunStep(survey, ship, shot, 'reply');
    else if (shot.worth < 0) why = { code: 'spare-friends', at: target };
  }
  yield stepAt(ship, { order: { type: 'end', ship: ship.id }, why });
}

function answer(battle: Battle, survey: Survey, decision: Exclude<Interrupt, { kind: 'reply' }>): Intention {
  const { ship } = survey;
  if (decision.kind === 'luck') {
    const again = spendsLuck(survey, decision);
    const code = again ? 'roll-again' : 'keep-luck';
    return stepAt(ship, { order: { type: 'luck', ship: ship.id, again }, why: { code } });
  }
  const guns = battle.move === null ? 0 : gunsWorth(survey, bestMove(survey, battle.move));
  const allHands = allHandsWorth(survey) > guns;
  const code = allHands ? 'all-hands' : 'keep-guns';
  return stepAt(ship, { order: { type: 'fightFire', ship: ship.id, allHands }, why: { code } });
}

/** What the expert means to do with the awaited ship, to the end of her activation or reply; nothing if none is. */
export function* intentionsOf(battle: Battle, weights: Weights = WEIGHTS): Generator<Intention, void> {
  const decision = awaited(battle);
  if (!('ship' in decision)) return;
  const survey = new Survey(battle, shipById(battle.ships, decision.ship), weights);
  if (decision.kind === 'reply') yield* reply(battle, survey, decision.target);
  else if (decision.kind !== 'activation') yield answer(battle, survey, decision);
  else if (battle.move !== null) yield* activation(battle, survey, battle.move);
}

export function expertCaptain(weights: Weights = WEIGHTS): Captain {
  return captainWho((battle) => {
    const [step] = intentionsOf(battle, weights);
    return step === undefined ? BEGIN : { order: step.order, why: step.why };
  });
}
