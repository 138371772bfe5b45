// The rules of the sea, on the chart and at the Table.
import { wording } from '../wording.js';

export const seaWords = wording({
  costsShooting: ['She does not shoot this turn', 'Não dispara neste turno'],
  keepsShooting: ['She may still shoot', 'Pode ainda disparar'],
  backIn: ['She comes back in turn {{turn}}', 'Regressa no turno {{turn}}'],
  shoal: ['Enter a shoal', 'Entrar num baixio'],
  shoalNeeds: ['{{need}}, or she runs aground', '{{need}}, ou encalha'],
  nearFire: ['Beside a burning ship', 'Junto a um navio a arder'],
  nearFireNeeds: [
    '{{need}}. When one within {{range}} fails to put out her fire',
    '{{need}}. Quando um navio até {{range}} não apaga o incêndio',
  ],
  whoIsNear: [
    'Is any ship within {{range}} of the fire? Tap her to test.',
    'Há algum navio até {{range}} do incêndio? Toque nele para fazer o teste.',
  ],
  retake: ['Board a prize…', 'Abordar uma presa…'],
  retakeWhen: ['A struck ship within {{reach}}', 'Um navio rendido até {{reach}}'],
});
