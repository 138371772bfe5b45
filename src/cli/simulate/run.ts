import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Slice } from '../../simulation/study.js';
import { playBatch, type Batch, type Job } from './batch.js';

/** In activations: fewer are over before workers would have started. */
const HANDFUL = 2000;
/** Long enough that messages cost nothing; short enough for a lively bar and little lost to Ctrl-C. */
const BATCH_MILLISECONDS = 50;

interface Players {
  /** How many batches to keep under way. */
  readonly lanes: number;
  play(slice: Slice): Promise<Batch>;
  dismiss(): Promise<void>;
}

function thisThread(job: Job): Players {
  return {
    lanes: 1,
    // The pause lets Ctrl-C through.
    play: (slice) => setImmediate().then(() => playBatch(job, slice)),
    dismiss: () => Promise.resolve(),
  };
}

async function pool(job: Job, threads: number): Promise<Players> {
  const { Piscina } = await import('piscina');
  const piscina = new Piscina<Slice, Batch>({
    filename: new URL(/* @vite-ignore */ './simulate.worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: job,
  });
  // A worker that fails also fails its batch, which is where it is reported.
  piscina.on('error', () => undefined);
  // With a batch in the queue for each, no worker waits for this thread.
  return { lanes: 2 * threads, play: (slice) => piscina.run(slice), dismiss: () => piscina.destroy() };
}

async function playersFor(job: Job, games: number, workers: number | undefined): Promise<Players> {
  const { ships, lastTurn } = job.study.setup;
  const isHandful = games * ships.length * (lastTurn ?? 1) <= HANDFUL;
  if (isHandful && (workers ?? 1) === 1) return thisThread(job);
  return pool(job, Math.min(games, workers ?? availableParallelism()));
}

export interface Run extends Slice {
  readonly workers: number | undefined;
  readonly signal: AbortSignal;
}

/** Gives `take` the batches in the order of their games, so that what a stopped run has is a slice too. */
export async function runGames(
  job: Job,
  { from, games, workers, signal }: Run,
  take: (batch: Batch) => void,
): Promise<void> {
  const players = await playersFor(job, games, workers);
  const end = from + games;
  const early = new Map<number, Batch>();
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
    if (signal.aborted) return;
    const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
    await Promise.race([Promise.all(Array.from({ length: players.lanes }, lane)), stopped]);
  } finally {
    over = true;
    await players.dismiss();
  }
}
