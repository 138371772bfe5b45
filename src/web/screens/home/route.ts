import { shellWords } from '../../../text/screens/shell.js';
import type { Route } from '../../shell/router.js';

export const route: Route = {
  path: '',
  title: (language) => shellWords(language)('home'),
  nav: {
    order: 0,
    icon: 'M10 5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M12 7v14M8 11h8M3 16l1.5-2.5c1 5 4 7.5 7.5 7.5s6.5-2.5 7.5-7.5L21 16',
  },
  load: async () => (await import('./home.js')).Home,
};
