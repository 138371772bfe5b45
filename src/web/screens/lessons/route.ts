import { shellWords } from '../../../text/screens/shell.js';
import type { Route } from '../../shell/router.js';

export const route: Route = {
  path: 'lessons',
  title: (language) => shellWords(language)('lessons'),
  nav: { order: 35, icon: 'M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6' },
  load: async () => (await import('./lessons.js')).Lessons,
};
