import { shellWords } from '../../../text/screens/shell.js';
import type { Route } from '../../shell/router.js';

export const route: Route = {
  path: '',
  title: (language) => shellWords(language)('home'),
  nav: { order: 0, icon: 'M3 12l9-8 9 8M5 10.5V20h5v-6h4v6h5v-9.5' },
  load: async () => (await import('./home.js')).Home,
};
