// What else she can do, and why she cannot do the rest.
import { grappleTest, whyNotFight } from '../../../../battle/boarding.js';
import { refusalOf } from '../../../../battle/decide.js';
import { roomAstern } from '../../../../battle/backing.js';
import { whyNotWithdraw } from '../../../../battle/land-and-edge.js';
import { grapplesOf, whyNotRepairNow } from '../../../../battle/options.js';
import type { Order } from '../../../../battle/orders.js';
import { repairTest } from '../../../../battle/repair.js';
import { GRID, snap } from '../../../../geometry/point.js';
import { gunsAt } from '../../../../gunnery/range.js';
import { gunCount } from '../../../../rules/guns.js';
import { shipById } from '../../../../rules/ship.js';
import { POSITIONS, SAILS, type Position } from '../../../../rules/terms.js';
import type { BattleNarrator } from '../../../../text/battle/narrator.js';
import { orderName } from '../../../../text/battle/orders.js';
import { explainOrderRefusal } from '../../../../text/battle/refusals.js';
import { battleWords } from '../../../../text/screens/battle.js';
import { positionName } from '../../../../text/terms.js';
import { actionOf, type Action } from './next-step.js';
import { nearestEnemy } from '../chart/framing.js';
import type { Steering } from './choices.js';
import { seaActionsOf } from './sea-actions.js';
import { withdrawalWarning, wouldEscape } from './withdrawal.js';

export function otherActionsOf(narrator: BattleNarrator, steering: Steering): Action[] {
  const { now, turned } = steering;
  const { battle, ship, move } = now;
  const { id } = ship;
  const actions: Action[] = [];
  const room = roomAstern(battle, ship, move);
  for (const back of [snap(room / 2), room])
    if (back >= GRID) actions.push(actionOf(narrator, { type: 'back', ship: id, distance: back }));
  // An escape is the primary button.
  if (whyNotWithdraw(move) === null && !wouldEscape(battle, ship)) {
    const warning = withdrawalWarning(narrator, battle, ship);
    actions.push({ ...actionOf(narrator, { type: 'withdraw', ship: id }), warning });
  }
  if (whyNotRepairNow(battle, ship, move) === null) {
    const repair = actionOf(narrator, { type: 'repair', ship: id }, repairTest(battle, ship));
    actions.push({ ...repair, label: battleWords(narrator.language)('repair') });
  }
  if (whyNotRepairNow(battle, ship, move, true) === null)
    actions.push(actionOf(narrator, { type: 'repair', ship: id, free: true }, repairTest(battle, ship)));
  for (const at of grapplesOf(turned.battle, turned.ship, turned.move)) {
    const test = grappleTest(battle, ship, shipById(battle.ships, at));
    actions.push(actionOf(narrator, { type: 'grapple', ship: id, at }, test, turned.orders));
  }
  // The fight with the first of them is the primary button.
  if (whyNotFight(battle, ship) === null)
    for (const at of ship.grappled.slice(1))
      actions.push(actionOf(narrator, { type: 'fight', ship: id, at }));
  return [...actions, ...seaActionsOf(narrator, steering)];
}

export interface BarredAction {
  readonly order: string;
  readonly why: string;
}

/** The umpire's own refusals, so they cannot differ from what he would say to the order itself. */
export function barredActionsOf(
  narrator: BattleNarrator,
  { now, withNewSails, turned, limits }: Steering,
): BarredAction[] {
  const { ship } = turned;
  const { id } = ship;
  const at = nearestEnemy(now.battle, ship)?.id;
  const refused = (
    { battle }: typeof now,
    order: Order,
    name = orderName(narrator, order),
  ): BarredAction[] => {
    const refusal = refusalOf(battle, order);
    return refusal ? [{ order: name, why: explainOrderRefusal(narrator, battle, order, refusal) }] : [];
  };
  const say = battleWords(narrator.language);
  const sails = SAILS.filter((each) => each !== now.ship.sails).map((each): Order => ({
    type: 'sails',
    ship: id,
    sails: each,
  }));
  // A fort's orders do not name the face that fires.
  const faceName = (from: Position): string | undefined =>
    ship.kind === 'fort' ? positionName(narrator.language, from, true) : undefined;
  const barred = sails.flatMap((order) => refused(now, order));
  return [
    ...(barred.length === sails.length
      ? barred.slice(0, 1).map(({ why }) => ({ order: say('changeSails'), why }))
      : barred),
    ...(limits.port + limits.starboard === 0
      ? refused(withNewSails, { type: 'turn', ship: id, degrees: 1 }, say('turn'))
      : []),
    ...POSITIONS.filter((from) => gunCount(gunsAt(ship, from)) > 0).flatMap((from) =>
      refused(turned, { type: 'fire', ship: id, from, at }, faceName(from)),
    ),
    ...refused(turned, { type: 'fire', ship: id, at }),
    ...refused(now, { type: 'repair', ship: id }),
    ...(at === undefined ? [] : refused(turned, { type: 'grapple', ship: id, at })),
  ];
}
