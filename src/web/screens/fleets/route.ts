import { shellWords } from '../../../text/screens/shell.js';
import type { Route } from '../../shell/router.js';

export const route: Route = {
  path: 'fleets',
  title: (language) => shellWords(language)('fleets'),
  nav: {
    order: 40,
    icon: 'M12 8v13M10 6a2 2 0 1 0 4 0a2 2 0 1 0-4 0M8 11h8M4 14a8 7 0 0 0 16 0M2.5 16L4 14l2 1.5M21.5 16L20 14l-2 1.5',
  },
  load: async () => (await import('./fleets.js')).Fleets,
};
