import { joinedWords } from '../../../text/screens/joined.js';
import type { Route } from '../../shell/router.js';

export const route: Route = {
  path: 'shared',
  title: (language) => joinedWords(language)('title'),
  load: async () => (await import('./shared.js')).SharedScreen,
};
