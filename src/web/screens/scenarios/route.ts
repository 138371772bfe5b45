import { shellWords } from '../../../text/screens/shell.js';
import type { Route } from '../../shell/router.js';

export const route: Route = {
  path: 'scenarios',
  title: (language) => shellWords(language)('scenarios'),
  nav: { order: 45, icon: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14' },
  load: async () => (await import('./scenarios.js')).Scenarios,
};
