import type { Profile, TurnAngle } from '../../rules/classes.js';
import { fleetWarnings } from '../../rules/fleet-cost.js';
import { anyFaceGuns, knownNation, type Fleet, type FleetShip } from '../../rules/fleet.js';
import { formatGuns, gunCount } from '../../rules/guns.js';
import { DEFAULT_RULESET, type Rules } from '../../rules/ruleset.js';
import { MOUNTS } from '../../rules/terms.js';
import { formatNumber } from '../figures.js';
import { classNames, inline, terms } from '../terms.js';
import { nationLabel } from '../rules/names.js';
import { wording, type Language } from '../wording.js';

/** What the page, the command and a spreadsheet all say of a fleet. */
export const fleetWords = wording({
  name: ['Name', 'Nome'],
  class: ['Class', 'Classe'],
  crew: ['Crew', 'Guarnição'],
  upgrades: ['Upgrades', 'Melhoramentos'],
  cost: ['Cost', 'Custo'],
  size: ['Size', 'Tamanho'],
  points: ['Ship points', 'Pontos do navio'],
  break: ['Break value', 'Limiar de rendição'],
  knots: ['Knots', 'Nós'],
  turn: ['Turn', 'Viragem'],
  bow: ['Bow', 'Proa'],
  broadside: ['Broadside', 'Bordada'],
  stern: ['Stern', 'Popa'],
  any: ['Any one face', 'Qualquer face'],
  kind: ['Kind', 'Género'],
  rig: ['Rig', 'Velame'],
  type: ['Listed as', 'Designação'],
  hullCost: ['Hull cost', 'Custo do casco'],
  nation: ['Nation', 'Nação'],
  notes: ['Notes', 'Notas'],
  fleet: ['Fleet', 'Frota'],
  fleetNation: ['Fleet nation', 'Nação da frota'],
  nationalRules: ['National rules', 'Regras nacionais'],
  limit: ['Limit', 'Limite'],
  extraCost: ['Other costs', 'Outros custos'],
  fleetNotes: ['Fleet notes', 'Notas da frota'],
  no: ['No', 'Não'],
  yellow: ['Yellow', 'Amarelo'],
  red: ['Red', 'Vermelho'],
  free: ['Free', 'Livre'],

  unnamed: ['Unnamed fleet', 'Frota sem nome'],
  ownDesign: ['Own design', 'Desenho próprio'],
  ships_one: ['{{count}} ship', '{{count}} navio'],
  ships_other: ['{{count}} ships', '{{count}} navios'],
  pts: ['{{cost}} pts', '{{cost}} pts'],
  ptsOf: ['{{cost}} of {{limit}} pts', '{{cost}} de {{limit}} pts'],
  notAutomated: ['Not automated: for you to remember', 'Não automatizado: a lembrar durante o jogo'],
  'over-limit': [
    'The fleet is {{over}} pts over its limit of {{limit}}.',
    'A frota excede em {{over}} pts o seu limite de {{limit}}.',
  ],
  breakAbovePoints: [
    '{{ship}} has a break value of {{value}}, above her {{points}} ship points: she would test to strike with no damage.',
    '{{ship}} tem um limiar de rendição de {{value}}, acima dos seus {{points}} pontos do navio: testaria a rendição sem ter danos.',
  ],
  slots_one: [
    '{{ship}} has {{count}} upgrade; her size allows {{slots}}.',
    '{{ship}} tem {{count}} melhoramento; o seu tamanho permite {{slots}}.',
  ],
  slots_other: [
    '{{ship}} has {{count}} upgrades; her size allows {{slots}}.',
    '{{ship}} tem {{count}} melhoramentos; o seu tamanho permite {{slots}}.',
  ],
});

export function fleetName(language: Language, fleet: Fleet): string {
  return fleet.name || fleetWords(language)('unnamed');
}

/** What she is: her list's word for her, or her class. */
export function shipType(language: Language, ship: FleetShip): string {
  return ship.type || (ship.class ? classNames(language)(ship.class) : fleetWords(language)('ownDesign'));
}

export function fleetShipName(language: Language, ship: FleetShip): string {
  return ship.name || shipType(language, ship);
}

export function nationName(language: Language, nation: string): string {
  const known = knownNation(nation);
  return known ? nationLabel(language, DEFAULT_RULESET.rules, known) : nation;
}

export function costText(language: Language, cost: number, limit: number | null = null): string {
  const figures = { cost: formatNumber(language, cost), limit: formatNumber(language, limit ?? 0) };
  return fleetWords(language)(limit === null ? 'pts' : 'ptsOf', figures);
}

/** A template's colour with its angle: "Red, 45°". */
export function turnText(language: Language, rules: Rules, turn: TurnAngle): string {
  const degrees = (angle: number): string => `${formatNumber(language, angle)}°`;
  if (typeof turn === 'number') return degrees(turn);
  const name = fleetWords(language)(turn);
  return turn === 'free' ? name : `${name}, ${degrees(rules.turnAngles[turn])}`;
}

/** Her batteries, each with its label: every position, or a fort's one. */
export function batteries(
  language: Language,
  { guns }: Profile,
): { label: string; guns: string; armed: boolean }[] {
  const any = anyFaceGuns(guns);
  const all = any ? ([['any', any]] as const) : MOUNTS.map((mount) => [mount, guns[mount]] as const);
  return all.map(([key, each]) => ({
    label: fleetWords(language)(key),
    guns: formatGuns(each),
    armed: gunCount(each) > 0,
  }));
}

/** "broadside 2H-1L, bow 1L". */
export function gunsText(language: Language, ship: Profile): string {
  const armed = batteries(language, ship).filter((each) => each.armed);
  return armed.map(({ label, guns }) => `${inline(label)} ${guns}`).join(', ');
}

export function warningTexts(language: Language, rules: Rules, fleet: Fleet): string[] {
  const say = fleetWords(language);
  return fleetWarnings(rules, fleet).map((warning) => {
    if (warning.code !== 'over-limit') {
      const ship = fleet.ships[warning.ship];
      return say(warning.code === 'break' ? 'breakAbovePoints' : 'slots', {
        ...warning,
        ship: ship ? fleetShipName(language, ship) : '',
      });
    }
    const { cost, limit } = warning;
    return say('over-limit', {
      over: formatNumber(language, cost - limit),
      limit: formatNumber(language, limit),
    });
  });
}

/** Whatever is not automated, under the name of whoever has it. */
export function reminders(language: Language, fleet: Fleet): { owner: string; notes: readonly string[] }[] {
  return [
    { owner: fleetWords(language)('fleet'), notes: fleet.notes },
    ...fleet.ships.map((ship) => ({ owner: fleetShipName(language, ship), notes: ship.notes })),
  ].filter(({ notes }) => notes.length > 0);
}
