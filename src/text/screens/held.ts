import { wording } from '../wording.js';

export const heldWords = wording({
  title: ['Your dice are kept', 'Os seus dados estão guardados'],
  meanwhile: [
    'Your order has not been given yet, and this happened meanwhile:',
    'A sua ordem ainda não foi dada e, entretanto, aconteceu isto:',
  ],
  undone: [
    'Your order has not been given yet, and an earlier one was undone meanwhile.',
    'A sua ordem ainda não foi dada e, entretanto, foi desfeita uma anterior.',
  ],
  failed: [
    'The server could not be reached, or could not store the order. Try again in a moment.',
    'Não foi possível contactar o servidor, ou este não conseguiu guardar a ordem. Tente daqui a pouco.',
  ],
  given: ['That order has now been given.', 'Essa ordem já foi dada.'],
  give: ['Give the order', 'Dar a ordem'],
  drop: ['Drop it', 'Desistir'],
});
