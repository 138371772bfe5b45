import { tableTitle } from '../../../text/screens/table-title.js';
import type { Route } from '../../shell/router.js';
import { ICONS } from '../../ui/icon.js';

export const route: Route = {
  path: 'table',
  title: (language) => tableTitle(language)('table'),
  nav: { order: 5, icon: ICONS.die },
  load: async () => (await import('./table.js')).Table,
};
