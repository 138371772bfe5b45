import { wording } from '../wording.js';

export const spreadsheetWords = wording({
  title: ['Is this your list?', 'É esta a sua lista?'],
  include: ['Save this fleet', 'Guardar esta frota'],
  columns: ['What each column means', 'O que significa cada coluna'],
  column: ['Column {{number}}', 'Coluna {{number}}'],
  mendColumn: [
    'Change the meaning of a column below, or correct the sheet and open it again.',
    'Mude abaixo o significado de uma coluna, ou corrija a folha e volte a abri-la.',
  ],
  mendSheet: ['Correct the sheet and open it again.', 'Corrija a folha e volte a abri-la.'],
  cancel: ['Cancel', 'Cancelar'],
  save_one: ['Save the fleet', 'Guardar a frota'],
  save_other: ['Save {{count}} fleets', 'Guardar {{count}} frotas'],
});
