import { shellWords } from '../../../text/screens/shell.js';
import type { Route } from '../../shell/router.js';

export const route: Route = {
  path: 'backup',
  title: (language) => shellWords(language)('backup'),
  load: async () => (await import('./backup.js')).BackupScreen,
};
