import { shellWords } from '../../../text/screens/shell.js';
import type { Route } from '../../shell/router.js';
import { ICONS } from '../../ui/icon.js';

export const route: Route = {
  path: 'table',
  title: (language) => shellWords(language)('table'),
  nav: { order: 5, icon: ICONS.die },
  load: async () => (await import('./table.js')).Table,
};
