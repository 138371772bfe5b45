import type { JobResults, CaptainJob } from './jobs.js';

let worker: Worker | null = null;

/** Captains think in a worker, so that the page never freezes. One that fails is replaced at the next asking. */
export function ask<E extends CaptainJob>(job: E): Promise<JobResults[E['kind']]> {
  const running = (worker ??= new Worker(new URL('./captains.worker.ts', import.meta.url), {
    type: 'module',
  }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = (event: ErrorEvent): void => {
      event.preventDefault();
      running.terminate();
      if (worker === running) worker = null;
      reject(new Error(event.message));
    };
    running.addEventListener('error', fail, { once: true });
    port1.onmessage = ({ data }: MessageEvent<JobResults[E['kind']]>) => {
      running.removeEventListener('error', fail);
      port1.close();
      resolve(data);
    };
    running.postMessage(job, [port2]);
  });
}
