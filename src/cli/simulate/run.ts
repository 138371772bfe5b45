import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { playInLanes, type Lanes } from '../../simulation/lanes.js';
import type { Slice } from '../../simulation/study.js';
import { playBatch, type Batch, type Job } from './batch.js';

/** In activations: fewer are over before workers would have started. */
const HANDFUL = 2000;
/** A game's garbage dies young. Left to itself, V8 goes on enlarging each worker's nursery through a long study. */
const NURSERY_MEGABYTES = 24;

interface Players extends Lanes<Batch> {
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
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MEGABYTES },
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

export interface RunOptions extends Slice {
  readonly workers: number | undefined;
  readonly signal: AbortSignal;
}

export async function runGames(
  job: Job,
  { from, games, workers, signal }: RunOptions,
  take: (batch: Batch) => void,
): Promise<void> {
  const players = await playersFor(job, games, workers);
  try {
    if (signal.aborted) return;
    const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
    await playInLanes(players, { from, games }, stopped, take);
  } finally {
    await players.dismiss();
  }
}
