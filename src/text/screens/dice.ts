import { wording } from '../wording.js';

export const diceWords = wording({
  hit: ['hit', 'acerto'],
  miss: ['miss', 'falha'],
  critical: ['critical hit', 'tiro crítico'],
  typeTitle: ['Your dice', 'Os seus dados'],
  roll: [
    'Roll {{count}} D{{sides}} and tap what you got.',
    'Lance {{count}} D{{sides}} e toque no que saiu.',
  ],
  rollAgain: [
    'Roll {{count}} D{{sides}} again and tap what you got.',
    'Volte a lançar {{count}} D{{sides}} e toque no que saiu.',
  ],
  under: ['Number to hit: {{number}}.', 'Número para acertar: {{number}}.'],
  atLeast: ['Passes on {{number}} or more.', 'Passa com {{number}} ou mais.'],
  total: ['Passes on a total of {{number}} or more.', 'Passa com um total de {{number}} ou mais.'],
  cancels: ['Each {{number}} or more cancels a hit.', 'Cada {{number}} ou mais anula um acerto.'],
  faces: ['Faces', 'Faces'],
  erase: ['Erase the last die', 'Apagar o último dado'],
  rollRest: ['Let the app roll the rest', 'A aplicação lança o resto'],
  damage: ['Damage', 'Dano'],
  breaks: ['breaks', 'limiar'],
  sinks: ['sinks', 'afunda'],
  destroyed: ['destroyed', 'destrói'],
  readOut: [
    '{{damage}} damage: {{chance}} · {{least}} or more: {{atLeast}}',
    '{{damage}} de dano: {{chance}} · {{least}} ou mais: {{atLeast}}',
  ],
  readNone: ['No damage: {{chance}}', 'Sem dano: {{chance}}'],
});
