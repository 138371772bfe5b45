// The upgrades, nations and rigs of fleet-settings.ts as effects. Each key of theirs is short for one.
import type { Rules } from '../ruleset.js';
import type { Upgrade } from '../terms.js';
import { HOOKS, type AbilityEffect } from './grammar.js';

type Keys<T> = T extends unknown ? keyof T : never;
export type Shorthand = Exclude<
  Keys<Rules['upgrades'][Upgrade] | Rules['nations'][keyof Rules['nations']]>,
  'cost'
>;

const ONCE = { count: 1, per: 'game' } as const;
const MERCHANT = { targetKind: ['merchant'] } as const;

/** With no `value`, it takes the setting's. */
const SHORTHANDS: {
  readonly [K in Shorthand]: Omit<AbilityEffect, 'value'> & Partial<Pick<AbilityEffect, 'value'>>;
} = {
  heavy: { hook: 'heavy' },
  light: { hook: 'light' },
  carronade: { hook: 'carronade' },
  points: { hook: 'points' },
  firstLeg: { hook: 'speed', when: { leg: 1 } },
  rerollFirstShot: { hook: 'rerollAllMisses', uses: { ...ONCE, lapses: true } },
  rerollMuskets: { hook: 'rerollFailed', when: { test: ['muskets'] } },
  luck: { hook: 'reroll', value: 'any', uses: ONCE },
  repair: { hook: 'test', when: { test: ['repair'] } },
  repaired: { hook: 'repaired' },
  grapple: { hook: 'test', when: { test: ['grapple'] } },
  grappled: { hook: 'enemyTest', when: { test: ['grapple'] } },
  fight: { hook: 'fight' },
  firstFight: { hook: 'beforeFight', uses: ONCE },
  cancelHits: { hook: 'cancelHits' },
  grappleMerchant: { hook: 'test', when: { test: ['grapple'], ...MERCHANT } },
  fightDiceMerchant: { hook: 'fightDice', when: MERCHANT },
  fightMerchant: { hook: 'fight', when: MERCHANT },
  toHit: { hook: 'toHit' },
  aimHigh: { hook: 'aimHigh' },
  tack: { hook: 'test', when: { test: ['tack'] } },
};

export const SHORTHAND_NAMES = Object.keys(SHORTHANDS) as readonly Shorthand[];

export function takesSwitch(key: Shorthand): boolean {
  const { hook, value } = SHORTHANDS[key];
  return value !== undefined || HOOKS[hook].value.kind === 'flag';
}

/** Null for a value of 0 or false, which does nothing. */
export function shorthandEffect(key: Shorthand, value: number | boolean): AbilityEffect | null {
  return value ? ({ value, ...SHORTHANDS[key] } as AbilityEffect) : null;
}

/** Of a row of settings, such as `rules.upgrades.lucky`, by their keys. */
export function settingEffects(
  row: Readonly<Record<string, number | boolean>>,
): [Shorthand, AbilityEffect][] {
  return Object.entries(row).flatMap(([name, value]) => {
    const key = SHORTHAND_NAMES.find((each) => each === name);
    const effect = key && shorthandEffect(key, value);
    return key && effect ? [[key, effect]] : [];
  });
}
