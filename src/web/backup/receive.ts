import { readBackup } from '../../files/backup.js';
import type { Received } from '../open/received.js';
import { navigate } from '../shell/router.js';
import { askToPersist } from '../storage/persistence.js';
import { restoreGames } from './games.js';
import { lastRestore } from './restored.js';
import { lastBackup } from './risk.js';
import { restoreThings } from './things.js';

export async function receive({ bytes }: Received): Promise<void> {
  const { saved, things, games } = readBackup(bytes);
  askToPersist();
  lastRestore.set([...restoreThings(things), ...(await restoreGames(games))]);
  if (lastBackup.get() === null) lastBackup.set(saved);
  navigate('backup');
}
