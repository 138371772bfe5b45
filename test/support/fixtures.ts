import { readFileSync } from 'node:fs';
import { readRecord } from '../../src/files/record/record.js';

export const battleFile = (name: string) =>
  readFileSync(new URL(`../fixtures/battles/${name}`, import.meta.url), 'utf8');

/** A game that the first release recorded. */
export const recordedGame = (name: string) => readRecord(battleFile(`${name}.json`));
