// Short ways to write the built-in effects.
import type { TestPurpose } from '../../terms.js';
import type { AbilityEffect, Conditions, Hook, HookValue } from '../grammar.js';

type Rest = Pick<AbilityEffect, 'reach' | 'uses'> & Conditions;

/** Conditions stand beside `reach` and `uses`. */
export function effect<H extends Hook>(
  hook: H,
  value: HookValue<H>,
  { reach, uses, ...when }: Rest = {},
): AbilityEffect {
  return {
    hook,
    value,
    ...(reach && { reach }),
    ...(Object.keys(when).length > 0 && { when }),
    ...(uses && { uses }),
  } as AbilityEffect;
}

export const testOf = (...test: readonly TestPurpose[]): Conditions => ({ test });

export const ONCE = { count: 1, per: 'game' } as const;
export const EACH_TURN = { count: 1, per: 'turn' } as const;
/** Spent at the first chance, whether or not it is needed then. */
export const FIRST = { ...ONCE, lapses: true } as const;
export const BROADSIDE = { position: ['port', 'starboard'] } as const;
export const STRIKING = testOf('strike');
export const AT_BRITISH = { targetNation: ['britain'] } as const;
export const AT_PRIVATEERS = { targetHas: ['privateer'] } as const;
export const OF_THE_LINE = { rate: ['1st', '2nd', '3rd'] } as const;

export const ALL_TESTS = effect('test', 1);
export const EXTRA_INCH = effect('speed', 1, { leg: 1 });
/** The Russian ships of the line's slow first leg, from which some are exempt. */
export const HEAVY_HULL = 'heavy-hull';
