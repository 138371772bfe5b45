import { wording } from '../wording.js';

export const offlineWords = wording({
  ready: ['A new version is ready', 'Há uma nova versão'],
  updateAdvice: [
    'Updating reloads this page. Saved games, fleets and rules are kept, and other tabs carry on as they are.',
    'Atualizar recarrega esta página. Os jogos, as frotas e as regras guardados mantêm-se, e os outros separadores continuam como estão.',
  ],
  update: ['Update', 'Atualizar'],
  later: ['Later', 'Mais tarde'],
  'copy.coming': ['Keeping a copy for use offline…', 'A guardar uma cópia para usar sem rede…'],
  'copy.kept': [
    'Ready to work offline. Your browser’s menu can add it to the home screen.',
    'Pronto para funcionar sem rede. O menu do navegador permite adicioná-lo ao ecrã principal.',
  ],
  'copy.withheld': [
    'Here the browser keeps no offline copy (it needs https, and room). Everything else works.',
    'Aqui o navegador não guarda uma cópia para usar sem rede (precisa de https e de espaço). Tudo o resto funciona.',
  ],
});
