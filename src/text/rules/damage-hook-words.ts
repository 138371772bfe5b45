import { wording } from '../wording.js';

/** The hooks that a shot's explanation names. They are apart so that Gunnery's first load need not have the rest. */
export const damageHookWords = wording({
  damage: ['{{value}} damage for each hit', '{{value}} de dano por acerto'],
  extraDamage: [
    '{{value}} more damage, after multiplying, for a shot that hits',
    'mais {{value}} de dano, depois de multiplicar, num tiro que acerte',
  ],
  save: [
    'each hit on her is cancelled on a D6 of {{value}} or more',
    'cada acerto nele é anulado com {{value}} ou mais num D6',
  ],
  saveNonCritical: [
    'each hit on her that is not critical is cancelled on a D6 of {{value}} or more',
    'cada acerto não crítico nele é anulado com {{value}} ou mais num D6',
  ],
  halve: [
    'a skill test halves the damage of a shot at her',
    'um teste de perícia reduz a metade o dano de um tiro contra ele',
  ],
  cancelCriticals: [
    'a skill test cancels the critical damage of a shot at her',
    'um teste de perícia anula o dano crítico de um tiro contra ele',
  ],
});
