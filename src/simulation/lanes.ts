// Sharing a study out among workers, of whatever kind.
import type { Findings, Slice } from './study.js';

/** Long enough that messages cost nothing; short enough for lively progress and little lost to a stop. */
const BATCH_MILLISECONDS = 50;

export interface Timed {
  readonly findings: Findings;
  readonly milliseconds: number;
}

export interface Lanes<B extends Timed> {
  /** How many batches to keep under way. */
  readonly lanes: number;
  play(slice: Slice): Promise<B>;
}

/** Gives `take` the batches in the order of their games, so that what a stopped run has is a slice too. */
export async function playInLanes<B extends Timed>(
  players: Lanes<B>,
  { from, games }: Slice,
  stopped: Promise<unknown>,
  take: (batch: B) => void,
): Promise<void> {
  const end = from + games;
  const early = new Map<number, B>();
  let [asked, taken, size] = [from, from, 1];
  let over = false;

  async function lane(): Promise<void> {
    while (asked < end && !over) {
      // Batches shrink towards the end, so that all workers finish together.
      const slice = { from: asked, games: Math.min(size, Math.ceil((end - asked) / players.lanes)) };
      asked += slice.games;
      const batch = await players.play(slice);
      if (over) return;
      size = Math.ceil(slice.games * Math.min(2, BATCH_MILLISECONDS / batch.milliseconds));
      early.set(slice.from, batch);
      for (let next = early.get(taken); next !== undefined; next = early.get(taken)) {
        early.delete(taken);
        taken += next.findings.tally.games;
        take(next);
      }
    }
  }

  try {
    await Promise.race([Promise.all(Array.from({ length: players.lanes }, lane)), stopped]);
  } finally {
    over = true;
  }
}
