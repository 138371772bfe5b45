import { backupWords } from '../../../text/screens/backup.js';
import type { Route } from '../../shell/router.js';

export const route: Route = {
  path: 'backup',
  title: (language) => backupWords(language)('title'),
  load: async () => (await import('./backup.js')).BackupScreen,
};
