import { FileError } from '../../files/file-error.js';
import { readRecord } from '../../files/record/record.js';
import { LIMITS } from '../../rules/limits.js';
import { describeFileError } from '../../text/file-errors.js';
import { settings } from '../settings.js';
import { navigate } from '../shell/router.js';
import { bytesOf } from '../ui/files.js';
import { keepGame } from './local-session.js';
import { gamePath } from './names.js';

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
