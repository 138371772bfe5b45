// What a ship holds, row by row, as her card lists it.
import type { Citation, Rules } from '../ruleset.js';
import type { Ship } from '../ship.js';
import { HULLS } from './built-in/general.js';
import { catalogueOf, effectsOfAbility, type Allowance, type CitedEffect } from './catalogue.js';
import { rowOf } from './definitions.js';
import { usesLeft } from './effects.js';
import { HOOKS } from './grammar.js';
import { holdingsOf } from './holdings.js';

export interface HeldRow {
  readonly table: 'abilities' | 'nations' | 'markers';
  readonly id: string;
  /** Those that can count in a game, for her or for her friends. */
  readonly effects: readonly CitedEffect[];
  readonly reminder?: string;
}

/** Her abilities, her nation's rules and her markers. The upgrades that are settings have no rows. */
export function heldRows(rules: Rules, ship: Ship): HeldRow[] {
  const { definitions } = rules;
  const { ids, own, lent } = holdingsOf(rules, ship);
  const held = new Set([...Object.values(own), ...Object.values(lent)].flat().map(({ rule }) => rule));
  const inPlay = (effects: readonly CitedEffect[]): CitedEffect[] =>
    effects.filter(
      ({ rule, effect }) =>
        effect.hook === 'grant' || (held.has(rule) && HOOKS[effect.hook].group !== 'lists'),
    );
  const rows = [...ids].flatMap((id): HeldRow[] => {
    const effects = inPlay(effectsOfAbility(rules, id));
    if (ship.markers.includes(id)) return [{ table: 'markers', id, effects }];
    const ability = id === HULLS ? undefined : rowOf(definitions, 'abilities', id);
    return ability ? [{ table: 'abilities', id, effects, reminder: ability.reminder }] : [];
  });
  const { nation } = ship;
  // What her nation grants her has its own row.
  const effects = inPlay(catalogueOf(rules).nations.get(nation ?? '') ?? []).filter(({ rule }) =>
    held.has(rule),
  );
  return nation === null || effects.length === 0
    ? rows
    : [...rows, { table: 'nations', id: nation, effects }];
}

/** Each once, though several effects may share it. */
export function allowancesOf(effects: readonly Pick<CitedEffect, 'allowance'>[]): Allowance[] {
  return [
    ...new Map(
      effects.flatMap(({ allowance }) => (allowance ? [[allowance.counter, allowance] as const] : [])),
    ).values(),
  ];
}

/** Of all these effects together; null if none has a limit. */
export function totalUsesLeft(ship: Ship, effects: readonly CitedEffect[]): number | null {
  const allowances = allowancesOf(effects);
  return allowances.length === 0
    ? null
    : allowances.reduce((sum, allowance) => sum + usesLeft(ship, { allowance }), 0);
}

/** The rules by which she may choose to roll again: her own, and any of a friend's that she has answered for good. */
export function secondThrowsOf(rules: Rules, ship: Ship): Citation[] {
  const own = holdingsOf(rules, ship).own.reroll ?? [];
  return [...new Set([...own, ...ship.standingAnswers].map(({ rule }) => rule))];
}
