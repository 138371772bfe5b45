import { wording } from '../wording.js';

export const countWords = wording({
  again: ['Roll these dice again.', 'Volte a lançar estes dados.'],
  included: ['A critical counts as a hit too.', 'Um crítico também conta como acerto.'],
  hits: ['Hits', 'Acertos'],
  criticals: ['Criticals ({{faces}})', 'Críticos ({{faces}})'],
  none: ['Confirm: no hits', 'Confirmar: nenhum acerto'],
  done_one: ['Confirm: {{count}} hit', 'Confirmar: {{count}} acerto'],
  done_other: ['Confirm: {{count}} hits', 'Confirmar: {{count}} acertos'],
});
