// A ruleset's effects by their holders, each with the path that cites it. It is worked out once for each ruleset.
import type { Citation, Rules } from '../ruleset.js';
import { ONE_OFFS, type OneOff } from '../terms.js';
import type { Ability, Holder } from './definitions.js';
import { HOOKS, type AbilityEffect, type Hook, type Period } from './grammar.js';
import { settingEffects } from './setting-effects.js';

/** How often an effect may be used. */
export interface Allowance {
  /** What its uses are counted under: the effect, or an ability whose effects share them. */
  readonly counter: Citation;
  readonly count: number;
  readonly per: Period;
  readonly lapses: boolean;
  /** The upgrades that are settings are counted in a ship's `spent`. */
  readonly oneOff: OneOff | null;
}

export interface CitedEffect {
  readonly effect: AbilityEffect;
  readonly rule: Citation;
  readonly allowance: Allowance | null;
}

export interface Catalogue {
  /** Upgrades and markers too: they share their ids. */
  readonly abilities: ReadonlyMap<string, readonly CitedEffect[]>;
  readonly nations: ReadonlyMap<string, readonly CitedEffect[]>;
  readonly rigs: ReadonlyMap<string, readonly CitedEffect[]>;
  readonly defined: ReadonlyMap<string, Ability>;
  readonly allowances: ReadonlyMap<Citation, Allowance>;
  /** The hooks at which a friend may lend something. */
  readonly lentHooks: ReadonlySet<Hook>;
  /** Whether a ship with no ability or marker of her own may still lend an effect. */
  readonly lendsWidely: boolean;
}

type SettingRows = Readonly<Record<string, Readonly<Record<string, number | boolean>>>>;

const EACH_TURN = { count: 1, per: 'turn', lapses: false } as const;

function cite(effect: AbilityEffect, rule: Citation, shared?: Pick<Ability, 'id' | 'uses'>): CitedEffect {
  const limited = HOOKS[effect.hook].uses;
  const common = limited !== false && effect.uses === undefined ? shared?.uses : undefined;
  const uses = effect.uses ?? common ?? (limited === 'turn' ? EACH_TURN : undefined);
  if (uses === undefined) return { effect, rule, allowance: null };
  const counter: Citation = common ? `abilities.${shared?.id}` : rule;
  const oneOff = ONE_OFFS.find((each) => rule.endsWith(`.${each}`)) ?? null;
  const { count, per, lapses = false } = uses;
  return { effect, rule, allowance: { counter, count, per, lapses, oneOff } };
}

function fromSettings(group: string, rows: SettingRows): Map<string, CitedEffect[]> {
  return new Map(
    Object.entries(rows).map(([id, row]) => [
      id,
      settingEffects(row).map(([key, effect]) => cite(effect, `${group}.${id}.${key}` as Citation)),
    ]),
  );
}

function addRows(
  table: Map<string, CitedEffect[]>,
  name: 'abilities' | 'markers' | 'nations',
  rows: readonly Holder[],
): void {
  for (const row of rows) {
    const cited = row.effects.map((effect, at) => cite(effect, `${name}.${row.id}.${at}`, row));
    table.set(row.id, [...(table.get(row.id) ?? []), ...cited]);
  }
}

export function grantsIn(effects: readonly CitedEffect[]): string[] {
  return effects.flatMap(({ effect }) => (effect.hook === 'grant' ? [effect.value] : []));
}

/** These ids, those that they grant, and all that those grant in turn. */
export function grantedBy(abilities: Catalogue['abilities'], ids: Iterable<string>): Set<string> {
  const found = new Set(ids);
  for (const id of found) for (const granted of grantsIn(abilities.get(id) ?? [])) found.add(granted);
  return found;
}

function build(rules: Rules): Catalogue {
  const { definitions } = rules;
  const abilities = fromSettings('upgrades', rules.upgrades);
  const nations = fromSettings('nations', rules.nations);
  addRows(abilities, 'abilities', definitions.abilities);
  addRows(abilities, 'markers', definitions.markers);
  addRows(nations, 'nations', definitions.nations);
  for (const { id, abilities: granted } of definitions.nations) {
    nations.get(id)?.push(...granted.map((value) => cite({ hook: 'grant', value }, `nations.${id}`)));
  }
  const national = [...nations.values()].flat();
  const all = [...abilities.values(), national].flat();
  const allowances = new Map<Citation, Allowance>();
  for (const { rule, allowance } of all) if (allowance !== null) allowances.set(rule, allowance);
  const withGranted = (effects: readonly CitedEffect[], ids: readonly string[] = []): CitedEffect[] => [
    ...effects,
    ...[...grantedBy(abilities, [...ids, ...grantsIn(effects)])].flatMap((id) => abilities.get(id) ?? []),
  ];
  const isLent = ({ effect }: CitedEffect): boolean => effect.reach !== undefined;
  const widespread = withGranted(national, [
    ...Object.keys(rules.upgrades),
    ...definitions.battle,
    ...definitions.classes.flatMap((each) => each.abilities),
  ]);
  return {
    abilities,
    nations,
    rigs: fromSettings('rigs', rules.rigs),
    defined: new Map(definitions.abilities.map((ability) => [ability.id, ability])),
    allowances,
    lentHooks: new Set(withGranted(all.filter(isLent)).map(({ effect }) => effect.hook)),
    lendsWidely: widespread.some(isLent),
  };
}

const CATALOGUES = new WeakMap<Rules, Catalogue>();

export function catalogueOf(rules: Rules): Catalogue {
  let catalogue = CATALOGUES.get(rules);
  if (catalogue === undefined) CATALOGUES.set(rules, (catalogue = build(rules)));
  return catalogue;
}

/** What an ability, an upgrade or a marker does, whoever holds it. */
export function effectsOfAbility(rules: Rules, id: string): readonly CitedEffect[] {
  return catalogueOf(rules).abilities.get(id) ?? [];
}

/** Whether it is the rule of an effect that offers a second throw. */
export function isSecondThrow(rules: Rules, rule: Citation): boolean {
  const { abilities, nations } = catalogueOf(rules);
  return [...abilities.values(), ...nations.values()]
    .flat()
    .some((each) => each.rule === rule && each.effect.hook === 'reroll');
}

/** What an upgrade allows once a game, as a ship's `spent` names it. */
export function oneOffsOf(rules: Rules, upgrade: string): OneOff[] {
  return effectsOfAbility(rules, upgrade).flatMap(({ allowance }) => allowance?.oneOff ?? []);
}
