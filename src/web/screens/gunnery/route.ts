import { shellWords } from '../../../text/screens/shell.js';
import type { Route } from '../../shell/router.js';
import { ICONS } from '../../ui/icon.js';

export const route: Route = {
  path: 'gunnery',
  title: (language) => shellWords(language)('gunnery'),
  nav: { order: 30, icon: ICONS.cannon },
  load: async () => (await import('./gunnery.js')).ready,
};
