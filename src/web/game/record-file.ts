import type { BattleRecord } from '../../battle/record.js';
import { FileError } from '../../files/file-error.js';
import { readRecord, writeRecord } from '../../files/record.js';
import { LIMITS } from '../../rules/limits.js';
import { describeFileError } from '../../text/file-errors.js';
import { settings } from '../settings.js';
import { navigate } from '../shell/router.js';
import { bytesOf, saveFile } from '../ui/files.js';
import { keepGame } from './local-session.js';
import { gamePath, gameTitle } from './names.js';

export function exportRecord(record: BattleRecord): void {
  const title = gameTitle(settings.get().language, record.setup);
  saveFile(
    `${title} ${new Date().toISOString().slice(0, 10)}.bordada.json`,
    writeRecord(record),
    'application/json',
  );
}

/** Keeps the file's game as a new one and goes to it; or gives the reason why it cannot be read. */
export async function importRecord(file: File): Promise<string | null> {
  try {
    const game = readRecord(await bytesOf(file, LIMITS.recordBytes));
    navigate(gamePath(game.record.setup.mode, await keepGame(game)));
    return null;
  } catch (error) {
    if (error instanceof FileError) return describeFileError(error, settings.get().language, file.name);
    throw error;
  }
}
