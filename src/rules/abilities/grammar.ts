// The grammar of an effect: one hook with its value, and any conditions.
import {
  AIMS,
  BANDS,
  CREWS,
  KINDS,
  POSITIONS,
  RAKES,
  RATES,
  SAILS,
  SIZES,
  TESTS,
  TIMINGS,
} from '../terms.js';
import { amount, anyOf, choiceOf, FLAG, idOf, MODIFIER, SWITCH } from './values.js';
import type { ValueOf, ValueType } from './values.js';

/**
 * What is known when a hook is read, and so which conditions it can have. `card` is what never changes in a game,
 * and `state` what does. `target` is the other ship, whichever of the two acts.
 */
export type Scope =
  'card' | 'state' | 'target' | 'shot' | 'test' | 'fight' | 'leg' | 'sails' | 'repair' | 'list';

export const ABILITY_KINDS = ['upgrade', 'famous-ship', 'character', 'national', 'other'] as const;
export type AbilityKind = (typeof ABILITY_KINDS)[number];

/** The rows of the to-hit table that an ability can ignore. */
export const PENALTIES = [
  'aimHigh',
  'lobbed',
  'longRange',
  'inexperienced',
  'opportunity',
  'firerFullSails',
  'underOars',
  'strongWind',
  'targetFullSails',
  'thirdPosition',
  'fourthPosition',
  'partlyVisible',
] as const;

export const THROWS = ['any', 'test', 'shot', 'fight'] as const;
export const BANS = ['move', 'turn', 'shoot', 'repair', 'grapple', 'fullSails'] as const;
export type Ban = (typeof BANS)[number];

export const HOOK_GROUPS = [
  'shooting',
  'tests',
  'rerolls',
  'saves',
  'boarding',
  'sailing',
  'repair',
  'ship',
  'lists',
] as const;
export type HookGroup = (typeof HOOK_GROUPS)[number];

export interface HookSpec<T extends ValueType = ValueType> {
  readonly group: HookGroup;
  readonly value: T;
  readonly scopes: readonly Scope[];
  /** Whether it may have a reach. */
  readonly lent: boolean;
  /** Whether it may have a limit of uses. With `turn` it always has one: once a turn, unless it says otherwise. */
  readonly uses: boolean | 'turn';
}

const SHIP: readonly Scope[] = ['card', 'state'];
const PAIR: readonly Scope[] = [...SHIP, 'target'];
const SHOT: readonly Scope[] = [...PAIR, 'shot'];
const TEST: readonly Scope[] = [...PAIR, 'test'];
const FIGHT: readonly Scope[] = [...PAIR, 'fight'];

/** Read as something happens, with the whole table in view. */
function inPlay<T extends ValueType>(
  group: HookGroup,
  value: T,
  scopes: readonly Scope[],
  uses: HookSpec['uses'] = true,
): HookSpec<T> {
  return { group, value, scopes, lent: true, uses };
}

/** Read from the ship alone. */
function innate<T extends ValueType>(group: HookGroup, value: T, ...scopes: Scope[]): HookSpec<T> {
  return { group, value, scopes: ['card', ...scopes], lent: false, uses: false };
}

const POINTS = amount('damage', -100, 100);
const GUNS = amount('count', 0, 20);
const COST = amount('cost', 0, 10_000);

export const HOOKS = {
  toHit: inPlay('shooting', MODIFIER, SHOT),
  aimHigh: inPlay('shooting', MODIFIER, SHOT),
  oneGun: inPlay('shooting', amount('modifier', 1, 10), SHOT),
  ignore: inPlay('shooting', choiceOf(PENALTIES), SHOT),
  extraDice: inPlay('shooting', { kind: 'guns' }, SHOT),
  damage: inPlay('shooting', MODIFIER, SHOT),
  extraDamage: inPlay('shooting', amount('damage', 1, 100), SHOT),
  testToAttack: inPlay('shooting', MODIFIER, PAIR, 'turn'),
  muskets: innate('shooting', FLAG),

  test: inPlay('tests', MODIFIER, TEST),
  pass: inPlay('tests', FLAG, TEST),
  enemyTest: inPlay('tests', MODIFIER, TEST, false),
  enemyReroll: inPlay('tests', FLAG, TEST, false),
  forceStrike: inPlay('tests', MODIFIER, PAIR, false),

  reroll: inPlay('rerolls', choiceOf(THROWS), [...SHOT, 'test', 'fight']),
  rerollMisses: inPlay('rerolls', amount('count', 1, 5), SHOT),
  rerollAllMisses: inPlay('rerolls', FLAG, SHOT),
  rerollFailed: inPlay('rerolls', FLAG, TEST),

  toBeHit: inPlay('saves', MODIFIER, SHOT),
  save: inPlay('saves', amount('face', 2, 6), SHOT),
  saveNonCritical: inPlay('saves', amount('face', 2, 6), SHOT),
  halve: inPlay('saves', FLAG, SHOT),
  cancelCriticals: inPlay('saves', FLAG, SHOT),

  fight: inPlay('boarding', MODIFIER, FIGHT),
  fightDice: inPlay('boarding', amount('modifier', -20, 20), FIGHT),
  beforeFight: inPlay('boarding', amount('damage', 1, 100), FIGHT),
  cancelHits: inPlay('boarding', FLAG, FIGHT),

  speed: inPlay('sailing', amount('distance', -20, 20), [...SHIP, 'leg'], false),
  extraTurn: inPlay('sailing', amount('degrees', 1, 180), [...SHIP, 'leg'], 'turn'),
  mostTurns: innate('sailing', amount('count', 1, 6), 'state'),
  testToSetSails: inPlay('sailing', MODIFIER, [...SHIP, 'sails'], false),
  oars: innate('sailing', FLAG),
  freeOars: innate('sailing', FLAG),
  shallowDraft: innate('sailing', FLAG),

  repaired: inPlay('repair', POINTS, [...SHIP, 'repair']),
  freeRepair: inPlay('repair', FLAG, SHIP),

  grant: { ...innate('ship', idOf('ability'), 'state'), lent: true },
  exempt: innate('ship', idOf('ability')),
  nationalRules: innate('ship', idOf('nation')),
  ignoresFriends: innate('ship', FLAG),
  cannot: innate('ship', choiceOf(BANS), 'state'),
  lostOnCritical: innate('ship', amount('count', 1, 10), 'state', 'target'),
  lostOnMuskets: innate('ship', amount('count', 1, 6), 'state', 'target'),
  heavy: innate('ship', GUNS),
  light: innate('ship', GUNS),
  carronade: innate('ship', GUNS),
  points: innate('ship', POINTS),
  pointsPercent: innate('ship', amount('percent', -90, 100)),
  startDamage: innate('ship', amount('damage', 1, 100)),
  crew: innate('ship', choiceOf(CREWS)),

  upgradeCost: innate('lists', COST, 'list'),
  hullCost: innate('lists', COST),
  veteranPercent: innate('lists', amount('percent', 0, 100)),
  forbidden: innate('lists', FLAG, 'state'),
} as const satisfies Record<string, HookSpec>;

export type Hook = keyof typeof HOOKS;
export type HookValue<H extends Hook> = ValueOf<(typeof HOOKS)[H]['value']>;
export const HOOK_NAMES = Object.keys(HOOKS) as readonly Hook[];

export interface ConditionSpec<T extends ValueType = ValueType> {
  readonly scope: Scope;
  readonly value: T;
}

const on = <T extends ValueType>(scope: Scope, value: T): ConditionSpec<T> => ({ scope, value });
const ABILITIES = anyOf(idOf('ability'));

/** Those that a real table must be asked come last, so that they are asked only if the others hold. */
export const CONDITIONS = {
  test: on('test', anyOf(choiceOf(TESTS))),
  band: on('shot', anyOf(choiceOf(BANDS))),
  aim: on('shot', anyOf(choiceOf(AIMS))),
  rake: on('shot', anyOf(choiceOf(RAKES))),
  position: on('shot', anyOf(choiceOf(POSITIONS))),
  timing: on('shot', anyOf(choiceOf(TIMINGS))),
  ammunition: on('shot', anyOf(idOf('ammunition'))),
  attacking: on('fight', SWITCH),
  leg: on('leg', amount('count', 0, 6)),
  newSails: on('sails', anyOf(choiceOf(SAILS))),
  passed: on('repair', SWITCH),
  upgrade: on('list', ABILITIES),

  targetNation: on('target', anyOf(idOf('nation'))),
  targetKind: on('target', anyOf(choiceOf(KINDS))),
  targetSize: on('target', anyOf(choiceOf(SIZES))),
  targetRate: on('target', anyOf(choiceOf(RATES))),
  targetHas: on('target', ABILITIES),
  targetBelowHalf: on('target', SWITCH),
  targetSmaller: on('target', SWITCH),
  ratesAbove: on('target', amount('count', 1, 6)),

  nation: on('card', anyOf(idOf('nation'))),
  kind: on('card', anyOf(choiceOf(KINDS))),
  size: on('card', anyOf(choiceOf(SIZES))),
  rate: on('card', anyOf(choiceOf(RATES))),
  class: on('card', anyOf(idOf('class'))),
  hasKind: on('card', anyOf(choiceOf(ABILITY_KINDS))),

  has: on('state', ABILITIES),
  lacks: on('state', ABILITIES),
  fleetHas: on('state', ABILITIES),
  crew: on('state', anyOf(choiceOf(CREWS))),
  sails: on('state', anyOf(choiceOf(SAILS))),
  belowHalf: on('state', SWITCH),
  fewEnemies: on('state', { kind: 'enemies' }),
  asked: on('state', { kind: 'text' }),
} as const satisfies Record<string, ConditionSpec>;

export type Condition = keyof typeof CONDITIONS;
export type ConditionValue<C extends Condition> = ValueOf<(typeof CONDITIONS)[C]['value']>;
export const CONDITION_NAMES = Object.keys(CONDITIONS) as readonly Condition[];

/** All must hold. */
export type Conditions = { readonly [C in Condition]?: ConditionValue<C> };

/** They look at the rest of the table, which a hook that is read from the ship alone cannot. */
const AROUND_HER: readonly Condition[] = ['fleetHas', 'fewEnemies', 'asked'];

export function conditionsOf(hook: Hook): Condition[] {
  const { scopes, lent } = HOOKS[hook];
  return CONDITION_NAMES.filter(
    (name) => scopes.includes(CONDITIONS[name].scope) && (lent || !AROUND_HER.includes(name)),
  );
}

export const PERIODS = ['turn', 'game'] as const;
export type Period = (typeof PERIODS)[number];

/** Counted for each ship that benefits. */
export interface Uses {
  readonly count: number;
  readonly per: Period;
  /** A re-roll or a save is used up by its first chances, whether or not it is needed then. */
  readonly lapses?: boolean;
}

/** Friends within so many UD of her base, herself included, or her whole side and its allies. */
export type Reach = number | 'fleet';

export interface EffectOf<H extends Hook> {
  readonly hook: H;
  readonly value: HookValue<H>;
  readonly reach?: Reach;
  /** Of the ship that benefits. */
  readonly when?: Conditions;
  readonly uses?: Uses;
}

export type AbilityEffect = { [H in Hook]: EffectOf<H> }[Hook];
