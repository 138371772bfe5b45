import { wording } from '../wording.js';

export const fittingsWords = wording({
  characters: ['Admirals and captains', 'Almirantes e capitães'],
  others: ['Other abilities', 'Outras capacidades'],
  slots: ['Upgrades: {{count}} of {{slots}}', 'Melhoramentos: {{count}} de {{slots}}'],
  tooMany: [
    'More upgrades than her size allows. You may keep them all the same.',
    'Mais melhoramentos do que o seu tamanho permite. Pode mantê-los na mesma.',
  ],
});
