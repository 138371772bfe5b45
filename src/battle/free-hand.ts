// What the players add to an order by their own word.
import { rowOf } from '../rules/abilities/definitions.js';
import { withFacts } from '../rules/abilities/facts.js';
import { gunCount, parseGuns } from '../rules/guns.js';
import { LIMITS, OWN_MODIFIER } from '../rules/limits.js';
import type { Rules } from '../rules/ruleset.js';
import type { TestPurpose } from '../rules/terms.js';
import type { Order, ToldOrder } from './orders.js';
import { refuse } from './refusal.js';
import type { Battle } from './state.js';
import type { Umpire } from './umpire.js';

/** A shot and a fight take their modifier on the number to hit. */
const TESTS_OF: { readonly [T in Order['type']]?: readonly TestPurpose[] } = {
  sails: ['sails'],
  fightFire: ['fire'],
  repair: ['repair'],
  breakFree: ['breakFree'],
  grapple: ['grapple'],
  retake: ['retake'],
  sail: ['tack', 'collision', 'shoal'],
  activate: ['strike', 'marker'],
  aground: ['strike'],
  damage: ['strike'],
  collide: ['collision'],
};

/** The tests of her own that an order's `modifier` may go to. */
export function modifiableTests(order: Order): readonly TestPurpose[] {
  return order.type === 'test' ? [order.purpose] : (TESTS_OF[order.type] ?? []);
}

/** Whether the order may carry facts and a modifier. */
export function isToldOrder(order: Order): order is ToldOrder {
  return order.type === 'fire' || order.type === 'fight' || modifiableTests(order).length > 0;
}

function checkModifier(value: number | undefined): void {
  if (value !== undefined && !(Number.isInteger(value) && Math.abs(value) <= OWN_MODIFIER))
    refuse('bad-value', OWN_MODIFIER);
}

export function checkFreeHand({ definitions }: Rules, order: Order): void {
  if ('modifier' in order) checkModifier(order.modifier);
  if (order.type === 'fight') checkModifier(order.enemyModifier);
  if (order.type === 'fight' || order.type === 'fire') checkModifier(order.strikeModifier);
  if (order.type !== 'fire') return;
  if (order.switches?.some((id) => rowOf(definitions, 'toHitRows', id) === undefined)) refuse('bad-value');
  if (order.extraDice === undefined) return;
  const guns = parseGuns(order.extraDice);
  if (guns === null || gunCount(guns) > LIMITS.dice) refuse('bad-value', LIMITS.dice);
}

/** Notes what the players have said, before the order is carried out. */
export function hearPlayers(umpire: Umpire, order: Order): void {
  checkFreeHand(umpire.battle.rules, order);
  if ('facts' in order && order.facts?.length) umpire.emit({ type: 'told', facts: order.facts });
  if (!('modifier' in order) || !order.modifier) return;
  const tests = modifiableTests(order);
  if (tests.length > 0) umpire.modify({ ship: order.ship, tests, value: order.modifier });
}

/** The battle as it will be once an order's facts are told, for a preview of its test or fight. */
export function withOrderFacts(battle: Battle, order: Order): Battle {
  return 'facts' in order && order.facts ? { ...battle, said: withFacts(battle.said, order.facts) } : battle;
}
