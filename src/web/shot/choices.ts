import type { Aim } from '../../rules/terms.js';

/** What a player chooses for a shot of the guns. The keys are those of a `Shot` and of a `FireOrder`. */
export interface ShotChoices {
  readonly aim: Aim;
  readonly muskets: boolean;
}

export const DEFAULT_CHOICES: ShotChoices = { aim: 'low', muskets: false };
