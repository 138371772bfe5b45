import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { InputOf, JobName, OutputOf } from './jobs.js';

export interface Workers {
  run<N extends JobName>(name: N, input: InputOf<N>): Promise<OutputOf<N>>;
  close(): Promise<void>;
}

const IDLE_MS = 10_000;
const MOST_THREADS = 4;

/** Captains have threads of their own, so that no upload or undo waits behind their thinking. None runs until it is needed. */
export function startWorkers(): Workers {
  const pool = (): Piscina =>
    new Piscina({
      filename: new URL('./games.worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
      idleTimeout: IDLE_MS,
    });
  const [captains, clerks] = [pool(), pool()];
  return {
    run: (name, input) => (name === 'think' ? captains : clerks).run({ name, input }),
    close: async () => void (await Promise.all([captains.destroy(), clerks.destroy()])),
  };
}
