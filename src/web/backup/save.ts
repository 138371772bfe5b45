import { writeBackup, type Backup } from '../../files/backup.js';
import { LIMITS } from '../../rules/limits.js';
import { listGames, type SavedGame } from '../game/saved-games.js';
import { saveFile } from '../ui/files.js';
import { backUpGame } from './games.js';
import { lastBackup, riskTold } from './risk.js';
import { storedThings } from './things.js';

/** Gives the games that are left out: those that cannot be read, or would make the file too large to restore. */
export async function saveEverything(): Promise<SavedGame[]> {
  const [saved, things] = [Date.now(), storedThings()];
  const games: Backup['games'] = [];
  const leftOut: SavedGame[] = [];
  let room = LIMITS.recordBytes - writeBackup({ saved, things, games }).length;
  for (const summary of await listGames()) {
    const game = await backUpGame(summary);
    const size = game ? writeBackup({ saved, things: [], games: [game] }).length : Infinity;
    if (game && size <= room) {
      games.push(game);
      room -= size;
    } else leftOut.push(summary);
  }
  const day = new Date(saved).toISOString().slice(0, 10);
  saveFile(`bordada-backup-${day}.json`, writeBackup({ saved, things, games }), 'application/json');
  lastBackup.set(saved);
  riskTold.set(true);
  return leftOut;
}
