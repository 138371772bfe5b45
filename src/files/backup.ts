// One file for all that a browser keeps. Each thing in it has its own version, and is checked by its own reader.
import * as z from 'zod/mini';
import { CAPTAIN_NAMES } from '../captain/captains.js';
import { checkerOf } from './conform.js';
import type { Input } from './decode.js';
import { escaped } from './record/record.js';
import { openRecordSource } from './record/source.js';
import { isMap } from './schema.js';

export const BACKUP_FORMAT = 'bordada-backup';
/** Of the wrapping alone. */
const BACKUP_VERSION = 1;

/** Milliseconds since 1970, as far as a `Date` goes. */
const time = z.number().check(z.gte(0), z.lte(8.64e15));
const id = z.string().check(z.maxLength(1000));

const command = z.strictObject({ side: z.string(), captain: z.enum(CAPTAIN_NAMES) });

export const backedUpRecord = z.unknown();

export const backupSchema = z.strictObject({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  saved: time,
  things: z.array(z.strictObject({ kind: id, id, changed: time, data: z.unknown() })),
  games: z.array(
    z.strictObject({
      id,
      changed: time,
      commands: z.array(command),
      dice: z.enum(['app', 'real']),
      record: backedUpRecord,
    }),
  ),
});

export type Backup = z.output<typeof backupSchema>;

export function readBackup(input: Input): Backup {
  const source = openRecordSource(input);
  const found = isMap(source.value) ? source.value['version'] : undefined;
  if (typeof found === 'number' && found > BACKUP_VERSION)
    throw source.error({ code: 'later-version', found, known: BACKUP_VERSION }, ['version']);
  const fault = checkerOf(backupSchema)(source.value);
  if (fault !== null) throw source.error(fault.problem, fault.path);
  return source.value as Backup;
}

/** In ASCII, since reading tidies odd spaces and accents, which would change a name or a seed. */
export function writeBackup(backup: Omit<Backup, 'format' | 'version'>): string {
  return escaped(`${JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, ...backup })}\n`);
}
