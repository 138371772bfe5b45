// All that a ship can do besides firing, each with the number that it needs or the reason why not.
import { grappleTest, partyOf } from '../../../battle/boarding.js';
import { mustTestToPass } from '../../../battle/collisions.js';
import { fireTest } from '../../../battle/fire.js';
import type { Order } from '../../../battle/orders.js';
import { repairTest } from '../../../battle/repair.js';
import { tackTest } from '../../../battle/tacking.js';
import { testAhead } from '../../../battle/tests-ahead.js';
import { powerOf } from '../../../rules/abilities/effects.js';
import type { Citation } from '../../../rules/ruleset.js';
import { isBroken, isEnemy, onTable, shipById, type Ship } from '../../../rules/ship.js';
import { skillTest, type TestPurpose } from '../../../rules/skill.js';
import { orderName } from '../../../text/battle/orders.js';
import { citationSource } from '../../../text/rules/names.js';
import { tableWords } from '../../../text/screens/table.js';
import { limitText } from '../../../text/shot/narrator.js';
import { needOf, whyNot, type TableView } from './table-view.js';

export interface ShipAction {
  readonly label: string;
  /** What it needs; or, if it is `barred`, why. */
  readonly hint: string;
  readonly barred: boolean;
  /** It is a test or a fight, so the players may add a modifier. */
  readonly modifiable: boolean;
  /** The order; or, where it takes a second ship, an action for each. */
  readonly next: Order | (() => ShipAction[]);
}

export function actionOf(
  view: TableView,
  order: Order,
  hint: string,
  label = orderName(view.narrator, order),
): ShipAction {
  const obstacle = whyNot(view, order);
  const modifiable = obstacle === null && (order.type === 'fight' || testAhead(view.battle, order) !== null);
  return { label, hint: obstacle ?? hint, barred: obstacle !== null, modifiable, next: order };
}

function plainNeed(view: TableView, ship: Ship, purpose: TestPurpose): string {
  return needOf(view, skillTest(view.battle, ship, purpose));
}

/** It is barred only if it is so against every one of the `others`. */
export function choice(
  label: string,
  hint: string,
  others: readonly Ship[],
  against: (other: Ship) => ShipAction,
): ShipAction[] {
  const [first] = others;
  if (first === undefined) return [];
  const barred = others.every((other) => against(other).barred);
  return [
    {
      label,
      hint: barred ? against(first).hint : hint,
      barred,
      modifiable: false,
      next: () => others.map(against),
    },
  ];
}

export function sailingActions(view: TableView, ship: Ship): ShipAction[] {
  const { rules, ships } = view.battle;
  const { language, nameOf } = view.narrator;
  const say = tableWords(language);
  const { id } = ship;
  const own = plainNeed(view, ship, 'collision');
  const collision = (other: Ship): ShipAction => {
    const needs = {
      ship: nameOf(id),
      own,
      other: nameOf(other.id),
      theirs: plainNeed(view, other, 'collision'),
    };
    const hint = mustTestToPass(ship, other) ? say('collideNeeds', needs) : say('slips');
    return actionOf(view, { type: 'collide', ship: id, at: other.id }, hint);
  };
  const tacking = `${needOf(view, tackTest(view.battle, ship))}. ${say('tackWhen', { degrees: rules.sailing.tackAngle })}`;
  return [
    actionOf(view, { type: 'test', ship: id, purpose: 'tack' }, tacking, say('tack')),
    ...choice(
      say('collide'),
      own,
      ships.filter((other) => other !== ship && onTable(other)),
      collision,
    ),
    actionOf(view, { type: 'aground', ship: id }, say('aground', { sides: rules.sailing.agroundDie })),
    actionOf(view, { type: 'withdraw', ship: id }, say('withdraw')),
  ];
}

/** For a ship that is grappled, her fights and breaking free; for any other, grappling. */
export function boardingActions(view: TableView, ship: Ship): ShipAction[] {
  const { battle, narrator } = view;
  const { rules, ships } = battle;
  const say = tableWords(narrator.language);
  if (ship.grappled.length === 0) {
    return choice(
      say('grapple'),
      say('grappleWhen', { reach: limitText(narrator, rules.boarding.range) }),
      ships.filter((other) => isEnemy(ship, other)),
      (enemy) =>
        actionOf(
          view,
          { type: 'grapple', ship: ship.id, at: enemy.id },
          needOf(view, grappleTest(battle, ship, enemy)),
        ),
    );
  }
  const fights = ship.grappled.map((at) => {
    const enemy = shipById(ships, at);
    const { dice, number } = partyOf(battle, ship, enemy);
    const theirs = partyOf(battle, enemy, ship, false);
    const needs = say('fightNeeds', { dice, number, theirDice: theirs.dice, theirNumber: theirs.number });
    return actionOf(view, { type: 'fight', ship: ship.id, at }, needs);
  });
  return [
    ...fights,
    actionOf(view, { type: 'breakFree', ship: ship.id }, plainNeed(view, ship, 'breakFree')),
  ];
}

/** A broken ship owes this test as she activates, so while she has yet to, taking it activates her. */
function strikeTest(view: TableView, ship: Ship): ShipAction {
  const test = actionOf(
    view,
    { type: 'test', ship: ship.id, purpose: 'strike' },
    plainNeed(view, ship, 'strike'),
  );
  const say = tableWords(view.narrator.language);
  if (!isBroken(ship))
    return { ...test, hint: say('notBroken', { ship: ship.name }), barred: true, modifiable: false };
  if (test.barred || view.battle.order.includes(ship.id)) return test;
  const hint = `${test.hint}. ${say('strikeActivates')}`;
  return actionOf(view, { type: 'activate', ship: ship.id }, hint, test.label);
}

export function crewActions(view: TableView, ship: Ship): ShipAction[] {
  const { rules } = view.battle;
  const mends = tableWords(view.narrator.language)('repair', { sides: rules.repair.die });
  const repairing = `${needOf(view, repairTest(view.battle, ship))}. ${mends}`;
  const power = powerOf(view.battle, ship, 'freeRepair');
  const freely = (rule: Citation): ShipAction =>
    actionOf(
      view,
      { type: 'repair', ship: ship.id, free: true },
      `${citationSource(view.narrator.language, rules, rule)}: ${needOf(view, repairTest(view.battle, ship))}`,
    );
  return [
    actionOf(view, { type: 'repair', ship: ship.id }, repairing),
    ...(power === null ? [] : [freely(power)]),
    actionOf(view, { type: 'test', ship: ship.id, purpose: 'plain' }, plainNeed(view, ship, 'plain')),
    strikeTest(view, ship),
  ];
}

export function fireActions(view: TableView, ship: Ship): ShipAction[] {
  return [true, false].map((allHands) =>
    actionOf(
      view,
      { type: 'fightFire', ship: ship.id, allHands },
      needOf(view, fireTest(view.battle, ship, allHands)),
    ),
  );
}
