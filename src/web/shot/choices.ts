import type { FireOrder } from '../../battle/orders.js';
import type { Aim } from '../../rules/terms.js';

/** What a player chooses for a shot. The keys are those of a `FireOrder`; a `Shot` has all but the last two. */
export interface ShotChoices extends Pick<
  FireOrder,
  'ammunition' | 'modifier' | 'extraDice' | 'switches' | 'strikeModifier' | 'facts'
> {
  readonly aim: Aim;
  readonly muskets: boolean;
}

export const DEFAULT_CHOICES: ShotChoices = { aim: 'low', muskets: false };

/** Spread it over a shot to take the players' own additions off. */
export const NO_FREE_HAND = { modifier: undefined, extraDice: undefined } as const;

/** What may stand for her next shot too. All the rest is said of one shot. */
export function lastingChoices({ aim, muskets }: ShotChoices): ShotChoices {
  return { aim, muskets };
}
