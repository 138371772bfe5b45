import type { Cause, Effect, Stop } from '../../battle/events.js';
import type { BattleRecord } from '../../battle/record.js';
import type { Edge, Setup } from '../../battle/setup.js';
import type { OneOff } from '../../rules/ship.js';
import type { DistanceUnit } from '../figures.js';
import type { Narrator } from '../shot/narrator.js';
import { namesOf } from '../terms.js';
import { wording, type Language, type Pair } from '../wording.js';

/** All that the telling of a battle needs besides its subject. */
export interface BattleNarrator extends Narrator {
  readonly setup: Setup;
  readonly sideOf: (id: string) => string | null;
}

export function narratorOf(
  language: Language,
  { ruleset, setup }: Pick<BattleRecord, 'ruleset' | 'setup'>,
  unit: DistanceUnit = 'ud',
): BattleNarrator {
  const findName = namesOf(setup.ships);
  const names = new Map<string, string>();
  const sides = new Map(setup.ships.map(({ id, side }) => [id, side]));
  const nameOf = (id: string): string => {
    const name = names.get(id) ?? findName(id);
    names.set(id, name);
    return name;
  };
  return { language, ruleset, unit, setup, nameOf, sideOf: (id) => sides.get(id) ?? null };
}

type Term = `effect.${Effect}` | `stop.${Stop}` | `cause.${Cause}` | `edge.${Edge}` | `oneOff.${OneOff}`;

/** A battle's nouns, as labels. In a sentence, pass one through `inline`. */
export const battleTerms = wording({
  'effect.shaken': ['Crew shaken', 'Guarnição abalada'],
  'effect.rudderJammed': ['Rudder jammed', 'Leme encravado'],
  'effect.burning': ['Burning', 'A arder'],
  'effect.dismasted': ['Mast down', 'Mastro derrubado'],
  'stop.tack': ['Failed tack', 'Viragem falhada'],
  'stop.collision': ['Collision', 'Colisão'],
  'stop.blocked': ['No room to pass', 'Sem espaço para passar'],
  'stop.land': ['Aground', 'Encalhe'],
  'stop.edge': ['Edge of the table', 'Limite da mesa'],
  'cause.shot': ['Gunfire', 'Tiro'],
  'cause.collision': ['Collision', 'Colisão'],
  'cause.aground': ['Running aground', 'Encalhe'],
  'cause.fire': ['Fire on board', 'Incêndio a bordo'],
  'cause.swivelGuns': ['Swivel guns', 'Pedreiros'],
  'cause.fight': ['Boarding', 'Abordagem'],
  'edge.north': ['North edge', 'Limite norte'],
  'edge.east': ['East edge', 'Limite leste'],
  'edge.south': ['South edge', 'Limite sul'],
  'edge.west': ['West edge', 'Limite oeste'],
  'oneOff.rerollFirstShot': ['First shot’s re-roll', 'Repetição do primeiro tiro'],
  'oneOff.luck': ['Lucky re-roll', 'Repetição da boa estrela'],
  'oneOff.firstFight': ['Swivel guns', 'Pedreiros'],
} satisfies Record<Term, Pair>);

export const sideColours = wording({
  blue: ['Blue', 'Azul'],
  red: ['Red', 'Vermelho'],
  green: ['Green', 'Verde'],
  yellow: ['Yellow', 'Amarelo'],
  orange: ['Orange', 'Laranja'],
  purple: ['Purple', 'Roxo'],
  pink: ['Pink', 'Rosa'],
  brown: ['Brown', 'Castanho'],
  grey: ['Grey', 'Cinzento'],
  black: ['Black', 'Preto'],
  white: ['White', 'Branco'],
});

function isColour(side: string): side is keyof typeof sideColours.catalogue {
  return Object.hasOwn(sideColours.catalogue, side);
}

/** A plain colour in lower case is translated; any other name stays as it was typed. */
export function sideName(language: Language, side: string): string {
  return isColour(side) ? sideColours(language)(side) : side;
}
