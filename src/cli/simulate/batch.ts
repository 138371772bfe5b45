import { writeRecord } from '../../files/record/record.js';
import { LIMITS } from '../../rules/limits.js';
import { playSlice, type Findings, type Slice, type Study } from '../../simulation/study.js';
import type { Keeper } from '../../simulation/tally.js';

/** What every worker is given once. */
export interface Job {
  readonly study: Study;
  readonly recording: boolean;
}

export interface RecordFile {
  readonly name: string;
  /** Null for a game so long that its record could not be opened again. */
  readonly text: string | null;
}

export interface Batch {
  readonly findings: Findings;
  readonly records: readonly RecordFile[];
  readonly milliseconds: number;
}

const DIGITS = 6;

/** Records are handed back rather than saved, so that stopping a worker never leaves half a file. */
export function playBatch({ study, recording }: Job, slice: Slice): Batch {
  const start = performance.now();
  const records: RecordFile[] = [];
  const keeper =
    (suffix: string): Keeper =>
    (game, record) => {
      const text = record.entries.length > LIMITS.orders ? null : writeRecord(record);
      const fits = text !== null && Buffer.byteLength(text) <= LIMITS.recordBytes;
      records.push({
        name: `game-${String(game).padStart(DIGITS, '0')}${suffix}.json`,
        text: fits ? text : null,
      });
    };
  const findings = recording
    ? playSlice(study, slice, keeper(''), keeper('-against'))
    : playSlice(study, slice);
  return { findings, records, milliseconds: performance.now() - start };
}
