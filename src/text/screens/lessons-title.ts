import { wording } from '../wording.js';

/** Apart from the screen's other words, since the menu is in the first load. */
export const lessonsTitle = wording({ title: ['Lessons', 'Lições'] });
