import { recordGame } from '../../simulation/game.js';
import { playSlice, type Slice, type Study } from '../../simulation/study.js';

/** The study comes once; then a slice asks for its findings, and a game's number for its record. */
export type WorkerRequest = { readonly study: Study } | Slice | { readonly game: number };

let study: Study;

addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  if ('study' in data) study = data.study;
  else if ('game' in data) postMessage(recordGame(study, data.game).record);
  else {
    const start = performance.now();
    postMessage({ findings: playSlice(study, data), milliseconds: performance.now() - start });
  }
});
