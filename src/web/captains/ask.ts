import type { JobResults, CaptainJob } from './jobs.js';

let worker: Worker | null = null;

/** Captains think in a worker, so that the page never freezes. One that fails is replaced at the next asking. */
export function ask<E extends CaptainJob>(errand: E): Promise<JobResults[E['kind']]> {
  const thinker = (worker ??= new Worker(new URL('./captains.worker.ts', import.meta.url), {
    type: 'module',
  }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = (event: ErrorEvent): void => {
      event.preventDefault();
      thinker.terminate();
      if (worker === thinker) worker = null;
      reject(new Error(event.message));
    };
    thinker.addEventListener('error', fail, { once: true });
    port1.onmessage = ({ data }: MessageEvent<JobResults[E['kind']]>) => {
      thinker.removeEventListener('error', fail);
      port1.close();
      resolve(data);
    };
    thinker.postMessage(errand, [port2]);
  });
}
