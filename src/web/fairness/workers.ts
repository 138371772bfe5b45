import type { BattleRecord } from '../../battle/record.js';
import { playInLanes, type Timed } from '../../simulation/lanes.js';
import type { Findings, Study } from '../../simulation/study.js';
import type { WorkerRequest } from './games.worker.js';

const MOST_WORKERS = 8;

/** A worker that knows the study, for one request at a time, until the signal ends it. */
function startWorker(study: Study, signal: AbortSignal): <T>(request: WorkerRequest) => Promise<T> {
  const worker = new Worker(new URL('./games.worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  worker.postMessage({ study } satisfies WorkerRequest);
  return <T>(request: WorkerRequest) =>
    new Promise<T>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<T>) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      worker.postMessage(request);
    });
}

/** Plays the first games of a study, in order, leaving one core to the page. Abort it when it is over, too. */
export async function playGames(
  study: Study,
  games: number,
  signal: AbortSignal,
  take: (findings: Findings) => void,
): Promise<void> {
  const lanes = Math.max(1, Math.min(MOST_WORKERS, games, (navigator.hardwareConcurrency || 1) - 1));
  const idle = Array.from({ length: lanes }, () => startWorker(study, signal));
  const play = async (request: WorkerRequest): Promise<Timed> => {
    const ask = idle.pop() ?? startWorker(study, signal);
    const batch = await ask<Timed>(request);
    idle.push(ask);
    return batch;
  };
  const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
  await playInLanes({ lanes, play }, { from: 0, games }, stopped, ({ findings }) => take(findings));
}

export function sampleOf(study: Study, signal: AbortSignal): Promise<BattleRecord> {
  return startWorker(study, signal)<BattleRecord>({ game: 0 });
}
