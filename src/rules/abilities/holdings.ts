// All that a ship holds, by any way, sorted by hook. It is worked out once for each state of her card.
import type { Citation, Rules } from '../ruleset.js';
import { RATES, type Kind, type Nation, type Rate, type Rig, type Size, type Upgrade } from '../terms.js';
import { rateOfClass, type ClassId } from '../classes.js';
import { HULLS, INITIAL_BROADSIDE } from './built-in/general.js';
import { catalogueOf, type Allowance, type Catalogue, type CitedEffect } from './catalogue.js';
import { rowOf } from './definitions.js';
import { CONDITION_NAMES, CONDITIONS, HOOKS } from './grammar.js';
import type { AbilityKind, Condition, Conditions, Hook, HookValue, Reach } from './grammar.js';

/** What decides the abilities that a ship holds. */
export interface Traits {
  readonly class: ClassId | null;
  /** A class of the ruleset's own. */
  readonly ownClass: string | null;
  readonly kind: Kind;
  readonly size: Size;
  readonly rig: Rig;
  readonly nation: Nation | null;
  readonly upgrades: readonly Upgrade[];
  /** Famous ships' powers, characters, and a club's own upgrades. */
  readonly abilities: readonly string[];
  readonly markers: readonly string[];
}

export type Check = readonly [Condition, NonNullable<Conditions[Condition]>];

export interface Held<H extends Hook = Hook> {
  readonly value: HookValue<H>;
  readonly rule: Citation;
  readonly allowance: Allowance | null;
  /** Its conditions that are not settled yet, with those of the grants that brought it. */
  readonly checks: readonly Check[];
  readonly reach: Reach | null;
  /** The ability, marker or nation by which she came to hold it. */
  readonly source: string;
}

export type ByHook = { readonly [H in Hook]?: readonly Held<H>[] };

export interface Card extends Traits {
  readonly rate: Rate;
  readonly kinds: readonly AbilityKind[];
}

export interface Holdings extends Card {
  readonly rules: Rules;
  readonly catalogue: Catalogue;
  readonly own: ByHook;
  /** Those at which she has an effect, or a friend might lend her one. */
  readonly hooks: ReadonlySet<string>;
  /** Whether any effect of her own has a limit of uses. */
  readonly limited: boolean;
  /** What she lends to friends. */
  readonly lent: ByHook;
  /** The ids of her abilities, upgrades and markers, with those that they grant her whatever her state. */
  readonly ids: ReadonlySet<string>;
}

/** For a ship whose class and abilities do not say. */
const RATE_BY_SIZE: Record<Size, Rate> = { XL: '1st', L: '3rd', M: '5th', S: 'unrated', T: 'unrated' };

function cardOf(rules: Rules, { defined }: Catalogue, ship: Traits): Card {
  const { abilities, upgrades, markers, nation, rig, kind, size, ownClass } = ship;
  const rows = abilities.flatMap((id) => defined.get(id) ?? []);
  const stated = ship.class
    ? rateOfClass(ship.class)
    : ((ownClass === null ? undefined : rowOf(rules.definitions, 'classes', ownClass)?.rate) ??
      rows.find((row) => row.rate !== undefined)?.rate);
  const rate = stated ?? (kind === 'ship' ? RATE_BY_SIZE[size] : 'unrated');
  const kinds = rows.map((row) => row.kind);
  return { abilities, upgrades, markers, nation, rig, kind, size, class: ship.class, ownClass, rate, kinds };
}

export function ratesAbove(own: Rate, other: Rate): number {
  return RATES.indexOf(own) - RATES.indexOf(other);
}

/** For a condition of the scope `card`. */
export function cardMeets(card: Card, [name, wanted]: Check): boolean {
  const among = (value: string | null): boolean => (wanted as readonly (string | null)[]).includes(value);
  if (name === 'hasKind') return card.kinds.some(among);
  if (name === 'class') return among(card.class ?? card.ownClass);
  return among(card[name as 'nation' | 'kind' | 'size' | 'rate']);
}

export function checksOf(when: Conditions = {}): Check[] {
  return CONDITION_NAMES.flatMap((name) => (when[name] === undefined ? [] : [[name, when[name]] as Check]));
}

/** The way by which an ability reaches her. */
interface Route {
  readonly source: string;
  readonly checks: readonly Check[];
  readonly reach: Reach | null;
}

type Sorting = { [H in Hook]?: Held[] };

const isOfCard = ([name]: Check): boolean => CONDITIONS[name].scope === 'card';

/** Follows grants from the abilities that it is given. With no card, nothing is its own and all is for lending. */
class Gatherer {
  readonly own: Sorting = {};
  readonly lent: Sorting = {};
  readonly ids = new Set<string>();
  private readonly nations = new Set<string>();

  constructor(
    private readonly rules: Rules,
    private readonly card: Card | null,
    private readonly exempt: readonly string[] = [],
  ) {}

  takeAbilities(ids: readonly string[], reach: Reach | null = null): void {
    for (const id of ids) this.takeAbility(id, { source: id, checks: [], reach }, true);
  }

  takeNation(id: string, source: string): void {
    if (!this.rules.nationalRules || this.nations.has(id)) return;
    this.nations.add(id);
    this.take(catalogueOf(this.rules).nations.get(id), { source, checks: [], reach: null });
  }

  take(effects: readonly CitedEffect[] | undefined, route: Route): void {
    const { card } = this;
    const { source } = route;
    for (const { effect, rule, allowance } of effects ?? []) {
      const { hook, value } = effect;
      const checks = [...route.checks, ...checksOf(effect.when)];
      const reach = route.reach ?? effect.reach ?? null;
      const fits = card !== null && checks.every((check) => !isOfCard(check) || cardMeets(card, check));
      if (effect.hook === 'grant') {
        if (fits || reach !== null) this.takeAbility(effect.value, { source, checks, reach }, fits);
        continue;
      }
      const held: Held = { value, rule, allowance, checks, reach, source };
      if (reach !== null && HOOKS[hook].lent) (this.lent[hook] ??= []).push(held);
      if (!fits) continue;
      if (effect.hook === 'nationalRules') this.takeNation(effect.value, source);
      (this.own[hook] ??= []).push({ ...held, checks: checks.filter((check) => !isOfCard(check)) });
    }
  }

  private takeAbility(id: string, route: Route, fits: boolean): void {
    if (this.exempt.includes(id) || (this.ids.has(id) && route.reach === null)) return;
    if (fits && route.checks.every(isOfCard)) this.ids.add(id);
    this.take(catalogueOf(this.rules).abilities.get(id), route);
  }
}

function gather(rules: Rules, catalogue: Catalogue, card: Card, exempt: readonly string[]): Holdings {
  const { definitions } = rules;
  const gatherer = new Gatherer(rules, card, exempt);
  gatherer.takeAbilities(card.upgrades);
  if (card.nation !== null) gatherer.takeNation(card.nation, card.nation);
  if (rules.nationalRules)
    gatherer.take(catalogue.rigs.get(card.rig), { source: card.rig, checks: [], reach: null });
  gatherer.takeAbilities([
    ...card.abilities,
    ...card.markers,
    ...((card.ownClass && rowOf(definitions, 'classes', card.ownClass)?.abilities) || []),
    HULLS,
    ...definitions.battle,
    ...(rules.initialBroadside ? [INITIAL_BROADSIDE] : []),
  ]);
  const { own, lent, ids } = gatherer;
  // A sum lists the general before the particular.
  for (const list of Object.values(own)) list.sort((a, b) => a.checks.length - b.checks.length);
  const { abilities, upgrades, markers, nation, rig, kind, size, ownClass, rate, kinds } = card;
  return {
    rules,
    catalogue,
    abilities,
    upgrades,
    markers,
    nation,
    rig,
    kind,
    size,
    class: card.class,
    ownClass,
    rate,
    kinds,
    own: own as ByHook,
    hooks: new Set([...Object.keys(own), ...catalogue.lentHooks]),
    limited: Object.values(own).some((list) => list.some(({ allowance }) => allowance !== null)),
    lent: lent as ByHook,
    ids,
  };
}

function workOut(rules: Rules, ship: Traits): Holdings {
  const catalogue = catalogueOf(rules);
  const card = cardOf(rules, catalogue, ship);
  const all = gather(rules, catalogue, card, []);
  const exempt = all.own.exempt?.map(({ value }) => value);
  return exempt === undefined ? all : gather(rules, catalogue, card, exempt);
}

/** By her list of abilities, which is her own and which her copies share. */
const KNOWN = new WeakMap<readonly string[], Holdings[]>();
/** A ship is seen in few states at a time: with and without a marker, or under two rulesets. */
const MOST_KNOWN = 8;

function isOf(known: Holdings, rules: Rules, ship: Traits): boolean {
  return (
    known.rules === rules &&
    known.upgrades === ship.upgrades &&
    known.markers === ship.markers &&
    known.nation === ship.nation &&
    known.rig === ship.rig &&
    known.kind === ship.kind &&
    known.size === ship.size &&
    known.class === ship.class &&
    known.ownClass === ship.ownClass
  );
}

export function holdingsOf(rules: Rules, ship: Traits): Holdings {
  const known = KNOWN.get(ship.abilities);
  const latest = known?.[0];
  return latest !== undefined && isOf(latest, rules, ship) ? latest : lookFurther(known ?? [], rules, ship);
}

function lookFurther(known: readonly Holdings[], rules: Rules, ship: Traits): Holdings {
  for (const each of known) if (isOf(each, rules, ship)) return each;
  const holdings = workOut(rules, ship);
  KNOWN.set(ship.abilities, [holdings, ...known.slice(0, MOST_KNOWN - 1)]);
  return holdings;
}

export function rateOf(rules: Rules, ship: Traits): Rate {
  return holdingsOf(rules, ship).rate;
}

const AREAS = new WeakMap<readonly CitedEffect[], ByHook>();

/** What an area with this ability lends to every ship in it. */
export function lentByArea(rules: Rules, ability: string): ByHook {
  const effects = catalogueOf(rules).abilities.get(ability) ?? [];
  const known = AREAS.get(effects);
  if (known !== undefined) return known;
  const gatherer = new Gatherer(rules, null);
  gatherer.takeAbilities([ability], 'fleet');
  AREAS.set(effects, gatherer.lent as ByHook);
  return gatherer.lent as ByHook;
}
