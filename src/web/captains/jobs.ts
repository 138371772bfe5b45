import type { Battle } from '../../battle/state.js';
import { adviceFor, type Advice } from '../../captain/advice.js';
import type { Choice } from '../../captain/captain.js';
import { captainNamed, type CaptainName } from '../../captain/captains.js';

/** What the page asks of the captains' worker. */
export type CaptainJob =
  | { readonly kind: 'choose'; readonly battle: Battle; readonly captain: CaptainName; readonly seed: string }
  | { readonly kind: 'advise'; readonly battle: Battle };

export interface JobResults {
  readonly choose: Choice;
  readonly advise: Advice | null;
}

export function run(job: CaptainJob): JobResults[CaptainJob['kind']] {
  return job.kind === 'advise'
    ? adviceFor(job.battle)
    : captainNamed(job.captain, job.seed).choose(job.battle);
}
