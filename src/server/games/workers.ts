import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { InputOf, JobName, OutputOf } from './jobs.js';

export interface Workers {
  /** `bytes` is the size of the game that the job reads. A large upload is moved to the worker, not copied. */
  run<N extends JobName>(name: N, input: InputOf<N>, bytes?: number): Promise<OutputOf<N>>;
  close(): Promise<void>;
}

const IDLE_MS = 10_000;
const MOST_THREADS = 4;
/** Reading a game takes about ten times its size in memory. */
const LARGE_BYTES = 3_000_000;

function startPool(): Piscina {
  return new Piscina({
    filename: new URL('./games.worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
}

/**
 * Captains, small games and large games each have threads of their own, so that none waits behind another.
 * No thread runs until it is needed.
 */
export function startWorkers(): Workers {
  const [captains, small] = [startPool(), startPool()];
  let large: Piscina | null = null;
  let queue: Promise<unknown> = Promise.resolve();
  let closed = false;

  /** One at a time, each in a new thread: only ending a thread gives its memory back at once. */
  async function runLarge<N extends JobName>(name: N, input: InputOf<N>): Promise<OutputOf<N>> {
    if (closed) throw new Error('the server is stopping');
    const pool = (large = startPool());
    const transferList =
      typeof input === 'object' && 'upload' in input ? [input.upload.buffer as ArrayBuffer] : [];
    try {
      return (await pool.run({ name, input }, { transferList })) as OutputOf<N>;
    } finally {
      await pool.destroy();
    }
  }

  return {
    run(name, input, bytes = 0) {
      if (bytes < LARGE_BYTES) return (name === 'think' ? captains : small).run({ name, input });
      const done = queue.then(() => runLarge(name, input));
      queue = done.catch(() => null);
      return done;
    },
    async close() {
      closed = true;
      await Promise.all([captains.destroy(), small.destroy(), large?.destroy()]);
    },
  };
}
