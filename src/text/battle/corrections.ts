import { CORRECTABLE, type Correction } from '../../battle/orders.js';
import type { Ship } from '../../rules/ship.js';
import { battleTerms } from './narrator.js';
import { formatDistance, formatList, formatNumber } from '../figures.js';
import { citationSource } from '../rules/names.js';
import { isFort, type Narrator } from '../shot/narrator.js';
import { inline, positionName, terms } from '../terms.js';
import { wording } from '../wording.js';

export const correctionWords = wording({
  corrected: ['The umpire corrects {{ship}}: {{changes}}.', 'O árbitro corrige {{ship}}: {{changes}}.'],
  unchanged: ['The umpire changes no value of {{ship}}.', 'O árbitro não altera nenhum valor de {{ship}}.'],
  points: ['ship points {{value}}', 'pontos {{value}}'],
  fullPoints: ['full points {{value}}', 'pontos máximos {{value}}'],
  break: ['break value {{value}}', 'limiar de rendição {{value}}'],
  x: ['{{value}} from the west edge', 'a {{value}} do limite oeste'],
  y: ['{{value}} from the south edge', 'a {{value}} do limite sul'],
  heading: ['heading {{value}}°', 'rumo {{value}}°'],
  sails: ['{{value}}', 'velame “{{value}}”'],
  crew: ['{{value}} crew', 'guarnição {{value}}'],
  status: ['{{value}}', 'estado “{{value}}”'],
  fired: ['has fired {{value}}', 'já disparou {{value}}'],
  'fired.none': ['has not fired', 'ainda não disparou'],
  muskets: ['muskets', 'mosquetes'],
  spent: ['has used {{value}}', 'já usou {{value}}'],
  'spent.none': ['no upgrade used up', 'nenhum melhoramento gasto'],
  used: ['has used {{value}}', 'já usou {{value}}'],
  'used.none': ['no ability used up', 'nenhuma capacidade gasta'],
  'ceasedFire.true': ['has given up shooting', 'abdicou de disparar'],
  'ceasedFire.false': ['free to shoot', 'pode disparar'],
  'shaken.true': ['crew shaken', 'guarnição abalada'],
  'shaken.false': ['crew steady', 'guarnição recomposta'],
  'rudderJammed.true': ['rudder jammed', 'leme encravado'],
  'rudderJammed.false': ['rudder free', 'leme livre'],
  'burning.true': ['burning', 'a arder'],
  'burning.false': ['not burning', 'sem incêndio'],
  'dismasted.true': ['mast down', 'mastro derrubado'],
  'dismasted.false': ['masts standing', 'mastros de pé'],
  'fought.true': ['has fought this turn', 'já combateu neste turno'],
  'fought.false': ['has not fought this turn', 'ainda não combateu neste turno'],
});

type Key = (typeof CORRECTABLE)[number];
type Phrases = { readonly [K in Key]: (value: Ship[K]) => string };

function phrasesOf(narrator: Narrator, ship: string): Phrases {
  const { language, unit, ruleset } = narrator;
  const say = correctionWords(language);
  const term = terms(language);
  const list = (key: 'fired' | 'spent' | 'used', items: string[]): string =>
    items.length === 0 ? say(`${key}.none`) : say(key, { value: formatList(language, items.map(inline)) });
  return {
    points: (value) => say('points', { value }),
    fullPoints: (value) => say('fullPoints', { value }),
    break: (value) => say('break', { value }),
    x: (x) => say('x', { value: formatDistance(language, x, unit) }),
    y: (y) => say('y', { value: formatDistance(language, y, unit) }),
    heading: (heading) => say('heading', { value: formatNumber(language, heading) }),
    sails: (sails) => say('sails', { value: inline(term(`sails.${sails}`)) }),
    crew: (crew) => say('crew', { value: inline(term(`crew.${crew}`)) }),
    status: (status) => {
      const destroyed = status === 'sunk' && isFort(narrator, ship);
      return say('status', {
        value: inline(destroyed ? battleTerms(language)('destroyed') : term(`status.${status}`)),
      });
    },
    fired: (fired) =>
      list(
        'fired',
        fired.map((each) =>
          each === 'muskets' ? say(each) : positionName(language, each, isFort(narrator, ship)),
        ),
      ),
    spent: (spent) =>
      list(
        'spent',
        spent.map((each) => battleTerms(language)(`oneOff.${each}`)),
      ),
    used: (used) =>
      list(
        'used',
        used.map(({ rule }) => citationSource(language, ruleset.rules, rule)),
      ),
    ceasedFire: (on) => say(`ceasedFire.${on}`),
    shaken: (on) => say(`shaken.${on}`),
    rudderJammed: (on) => say(`rudderJammed.${on}`),
    burning: (on) => say(`burning.${on}`),
    dismasted: (on) => say(`dismasted.${on}`),
    fought: (on) => say(`fought.${on}`),
  };
}

/** What the umpire set, as one sentence. */
export function explainCorrection(narrator: Narrator, ship: string, changes: Correction): string {
  const phrases = phrasesOf(narrator, ship);
  const phrase = <K extends Key>(key: K, value: Ship[K] | undefined): string[] =>
    value === undefined ? [] : [phrases[key](value)];
  const set = CORRECTABLE.flatMap((key) => phrase(key, changes[key]));
  return correctionWords(narrator.language)(set.length === 0 ? 'unchanged' : 'corrected', {
    ship: narrator.nameOf(ship),
    changes: set.join('; '),
  });
}
