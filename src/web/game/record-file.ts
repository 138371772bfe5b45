import type { BattleRecord } from '../../battle/record.js';
import { writeRecord } from '../../files/record/record.js';
import { settings } from '../settings.js';
import { saveFile } from '../ui/files.js';
import { gameTitle } from './names.js';

export function exportRecord(record: BattleRecord): void {
  const title = gameTitle(settings.get().language, record.setup);
  saveFile(
    `${title} ${new Date().toISOString().slice(0, 10)}.bordada.json`,
    writeRecord(record),
    'application/json',
  );
}
