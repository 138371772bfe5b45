import { shellWords } from '../../../text/screens/shell.js';
import type { Route } from '../../shell/router.js';

const SHIP = 'M3 16h18l-3 4H6zM12 3v13M12 4c4 2 6 5 6 9h-6M12 6c-3 1-5 4-5 7h5';

export const route: Route = {
  path: 'battle',
  title: (language) => shellWords(language)('battle'),
  nav: { order: 10, icon: SHIP },
  load: async () => (await import('./battle.js')).BattleScreen,
};
