import { wording } from '../wording.js';

/** Apart from the screen's other words, because it is in the first load. */
export const tableTitle = wording({ table: ['Table', 'Mesa'] });
