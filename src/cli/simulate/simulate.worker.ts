import { Piscina } from 'piscina';
import type { Slice } from '../../simulation/study.js';
import { playBatch, type Batch, type Job } from './batch.js';

export default function play(slice: Slice): Batch {
  return playBatch(Piscina.workerData as Job, slice);
}
