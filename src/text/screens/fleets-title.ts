import { wording } from '../wording.js';

/** Apart from the screen's other words, since the menu loads it first. */
export const fleetsTitle = wording({ title: ['Fleets', 'Frotas'] });
