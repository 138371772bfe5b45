// The tables of the rules. A cell names its value; whatever shows it looks it up in the ruleset.
import { RULE_PATHS, valueAt, type RulePath, type Rules } from '../../rules/ruleset.js';
import type { Standing } from '../../rules/setting.js';
import { AIMS, CREWS, isLobbed, SIZES, UPGRADES, WEAPONS, type Size } from '../../rules/terms.js';
import { ruleLabel } from './labels.js';
import { terms } from '../terms.js';
import { wording, type Language } from '../wording.js';

export const tableWords = wording({
  crew: ['Crew', 'Guarnição'],
  passes: ['Passes on', 'Passa com'],
  size: ['Size', 'Tamanho'],
  base: ['Base', 'Base'],
  weapon: ['Weapon', 'Arma'],
  damage: ['Damage', 'Dano'],
  range: ['Range', 'Alcance'],
  when: ['When', 'Quando'],
  adds: ['Add', 'Soma'],
  sails: ['Sails', 'Velas'],
  legs: ['Legs', 'Movimentos'],
  dice: ['Dice', 'Dados'],
  upgrades: ['Upgrades', 'Melhoramentos'],
  upgrade: ['Upgrade', 'Melhoramento'],
  cost: ['Cost', 'Custo'],
  effect: ['Effect', 'Efeito'],
  aimed: ['{{aim}}, damage', '{{aim}}, dano'],
  off: ['switched off', 'desligado'],
});

/** Words, a value of the ruleset, or the standing of the ruling just stated. */
export type ProsePart = string | { readonly path: RulePath } | { readonly standing: Standing };
export type Cell = readonly ProsePart[];

export interface RuleTableData {
  readonly head: readonly string[];
  /** The first cell of each row is its heading. */
  readonly rows: readonly (readonly Cell[])[];
}

export type TableName =
  | 'skill'
  | 'bases'
  | 'weapons'
  | 'toHit'
  | 'scatter'
  | 'criticals'
  | 'legs'
  | 'collision'
  | 'fight'
  | 'slots'
  | 'upgrades'
  | 'nations';

const FACES = [1, 2, 3, 4, 5, 6] as const;
/** A modifier that counts only while an optional rule is on. */
const NEEDS: { [P in RulePath]?: RulePath } = {
  'toHit.opportunity': 'opportunityFire',
  'toHit.partlyVisible': 'sight',
  'toHit.underOars': 'oars.enabled',
};

const under = (prefix: string): RulePath[] => RULE_PATHS.filter((path) => path.startsWith(prefix));

export function tablesOf(language: Language, rules: Rules): Record<TableName, RuleTableData> {
  const say = tableWords(language);
  const term = terms(language);
  const listed = (paths: readonly RulePath[]): Cell[][] =>
    paths.map((path) => {
      const option = NEEDS[path];
      return [[ruleLabel(language, path)], [option && !valueAt(rules, option) ? say('off') : { path }]];
    });
  const bySize = (title: string, pathOf: (size: Size) => RulePath): RuleTableData => ({
    head: [say('size'), ...SIZES],
    rows: [[[title], ...SIZES.map((size) => [{ path: pathOf(size) }])]],
  });
  const effect = (path: RulePath, index: number): ProsePart[] => [
    `${index > 0 ? '; ' : ''}${ruleLabel(language, path).split(': ')[1] ?? ''}: `,
    { path },
  ];
  return {
    skill: {
      head: [say('crew'), say('passes')],
      rows: CREWS.map((crew) => [[term(`crew.${crew}`)], [{ path: `skill.${crew}` }]]),
    },
    bases: {
      head: [say('size'), say('base')],
      rows: SIZES.map((size) => [
        [`${term(`size.${size}`)} (${size})`],
        [{ path: `bases.${size}.length` }, ' × ', { path: `bases.${size}.beam` }],
      ]),
    },
    weapons: {
      head: [say('weapon'), say('damage'), say('range')],
      rows: WEAPONS.map((weapon) => {
        const range = { path: `weapons.${weapon}.range` } as const;
        const name = [term(`weapon.${weapon}`)];
        return isLobbed(weapon)
          ? [
              name,
              [{ path: `weapons.${weapon}.damageDie` }],
              [{ path: `weapons.${weapon}.leastRange` }, ' – ', range],
            ]
          : [name, [{ path: `weapons.${weapon}.damage` }], [range]];
      }),
    },
    toHit: {
      head: [say('when'), say('adds')],
      rows: listed(
        under('toHit.').filter(
          (path) => path !== 'toHit.base' && (path !== 'toHit.strongWind' || rules.windStrength.enabled),
        ),
      ),
    },
    scatter: { head: [], rows: listed(['scatter']) },
    criticals: {
      head: ['D6', ...AIMS.map((aim) => say('aimed', { aim: term(`aim.${aim}`) }))],
      rows: FACES.map((face) => [
        [String(face)],
        ...AIMS.map((aim): Cell => [
          { path: `criticals.${aim}.${face}.effect` },
          ' ',
          { path: `criticals.${aim}.${face}.damage` },
        ]),
      ]),
    },
    legs: {
      head: [say('sails'), say('legs')],
      rows: (['light', 'battle', 'full'] as const).map((sails) => [
        [term(`sails.${sails}`)],
        [{ path: `sailing.legs.${sails}` }],
      ]),
    },
    collision: bySize(say('damage'), (size) => `collision.${size}`),
    fight: bySize(say('dice'), (size) => `boarding.dice.${size}`),
    slots: bySize(say('upgrades'), (size) => `fleet.slots.${size}`),
    upgrades: {
      head: [say('upgrade'), say('cost'), say('effect')],
      rows: UPGRADES.map((upgrade) => [
        [term(`upgrade.${upgrade}`)],
        [{ path: `upgrades.${upgrade}.cost` }],
        under(`upgrades.${upgrade}.`)
          .filter((path) => !path.endsWith('.cost'))
          .flatMap(effect),
      ]),
    },
    nations: { head: [], rows: listed([...under('nations.'), ...under('rigs.')]) },
  };
}
