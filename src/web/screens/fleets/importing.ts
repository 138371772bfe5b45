import type { Reading, Remark } from '../../../files/fleet/problem.js';
import type { Meaning } from '../../../files/spreadsheet/columns.js';
import type { SheetTable } from '../../../files/spreadsheet/tables.js';
import type { Fleet } from '../../../rules/fleet.js';
import { fleets } from '../../fleets/store.js';
import { navigate } from '../../shell/router.js';
import { latestImport } from './import-report.js';

export const SPREADSHEET_DRAFT = 'fleets.spreadsheet';

/** A spreadsheet that the player is looking over. Nothing of it is saved yet. */
export interface SpreadsheetDraft {
  readonly name: string;
  readonly tables: readonly SheetTable[];
  readonly remarks: readonly Remark[];
  /** The meanings that the player gave, by heading, or by place where there is none. */
  readonly chosen: Readonly<Record<string, Meaning>>;
  /** The places of the fleets that the player does not want. */
  readonly leftOut: readonly number[];
}

/** A link in a chat is opened again and again, so a fleet that is already here is not saved twice. */
export function saveOnce(fleet: Fleet): { id: string; known: boolean } {
  const before = fleets.all.get();
  const saved = fleets.saveOnce(fleet);
  return { id: saved.id, known: before.includes(saved) };
}

export function saveAndShow(reading: Reading, replace: boolean): void {
  const saved = saveOnce(reading.fleet);
  latestImport.set({ ...reading, ...saved });
  navigate(`fleets/${saved.id}`, { replace });
}
