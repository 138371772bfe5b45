import { shellWords } from '../../../text/screens/shell.js';
import type { Route } from '../../shell/router.js';

export const route: Route = {
  path: 'rules',
  title: (language) => shellWords(language)('rules'),
  nav: { order: 38, icon: 'M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2c2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14' },
  load: async () => (await import('./rules.js')).RulesScreen,
};
