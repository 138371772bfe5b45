// One broadside without a row and with it, in circumstances that meet the row's conditions.
import { oddsOf } from '../../../../gunnery/odds.js';
import { planShot, type Facts } from '../../../../gunnery/plan.js';
import { gunsAt } from '../../../../gunnery/range.js';
import { loadedWith } from '../../../../rules/ammunition.js';
import { catalogueOf, grantedBy, grantsIn } from '../../../../rules/abilities/catalogue.js';
import { allHold } from '../../../../rules/abilities/conditions.js';
import { BALL, rowOf, type RowKey } from '../../../../rules/abilities/definitions.js';
import { banOn } from '../../../../rules/abilities/effects.js';
import { NOTHING_SAID } from '../../../../rules/abilities/facts.js';
import {
  HOOKS,
  type AbilityEffect,
  type Conditions,
  type HookValue,
} from '../../../../rules/abilities/grammar.js';
import { checksOf } from '../../../../rules/abilities/holdings.js';
import { SHIP_CLASSES } from '../../../../rules/classes.js';
import { NO_GUNS, type Guns } from '../../../../rules/guns.js';
import { sceneOfRules } from '../../../../rules/placing.js';
import { amend, redefine, type Rules, type Ruleset } from '../../../../rules/ruleset.js';
import { makeShip, type Ship, type ShipSpec } from '../../../../rules/ship.js';
import { startingShip } from '../../../../rules/starting-ship.js';
import { WEAPONS, type Band } from '../../../../rules/terms.js';
import { CRITICAL_PLACES } from '../../../../text/rules/rows.js';
import { withoutEntry } from './entries.js';

export interface SampleFigures {
  readonly guns: Guns;
  /** Null if nothing fires. */
  readonly toHit: number | null;
  readonly mean: number;
  readonly critical: number;
}

export interface SampleShot {
  /** She who has the row, and her enemy. */
  readonly ship: Ship;
  readonly other: Ship;
  readonly firedAt: boolean;
  readonly facts: Facts;
  readonly before: SampleFigures;
  readonly after: SampleFigures;
}

interface Staging {
  readonly rules: Rules;
  readonly ship: ShipSpec;
  readonly other: ShipSpec;
  readonly when: Conditions;
  readonly firedAt: boolean;
  readonly facts: Facts;
  readonly switches?: readonly string[];
}

const USUAL_CLASS = '3rd-rate-large';
const MOST_TRIED = 8;

/** What brings a penalty about, where a condition can say it. */
const PENALTY_CAUSES: { readonly [P in HookValue<'ignore'>]?: Conditions } = {
  aimHigh: { aim: ['high'] },
  longRange: { band: ['long'] },
  inexperienced: { crew: ['inexperienced'] },
  opportunity: { timing: ['opportunity'] },
  firerFullSails: { sails: ['full'] },
};

function conditionsFor(effect: AbilityEffect): Conditions {
  const penalty = effect.hook === 'aimHigh' ? 'aimHigh' : effect.hook === 'ignore' ? effect.value : null;
  return { ...(penalty && PENALTY_CAUSES[penalty]), ...effect.when };
}

/** The first two classes that meet the conditions on what the ships are. */
function classesFor(rules: Rules, when: Conditions, position: Facts['position']): ShipSpec[] {
  const { kind, size, rate, targetKind, targetSize, targetRate, targetSmaller, ratesAbove } = when;
  const own = checksOf({ kind, size, rate, class: when.class });
  const theirs = checksOf({ targetKind, targetSize, targetRate, targetSmaller, ratesAbove });
  const usual: ShipSpec = { id: '', side: '', class: USUAL_CLASS };
  const all = [
    usual,
    ...SHIP_CLASSES.map(({ id }) => ({ ...usual, class: id })),
    ...rules.definitions.classes.map(({ id }) => ({ ...usual, class: null, ownClass: id })),
  ].map((spec) => ({ spec, ship: makeShip(rules, spec) }));
  const scene = sceneOfRules(rules);
  for (const { spec, ship } of all) {
    const isArmed = WEAPONS.some((weapon) => gunsAt(ship, position)[weapon] > 0);
    if (!isArmed || !allHold(own, scene, ship, {})) continue;
    const other = all.find((each) => allHold(theirs, scene, ship, { target: each.ship }));
    if (other) return [spec, other.spec];
  }
  return [usual, usual];
}

function rangeIn({ bands }: Rules, band: Band): number {
  if (band === 'point-blank') return bands.pointBlank;
  return band === 'long' ? bands.effective + 1 : Math.min(bands.pointBlank + 1, bands.effective);
}

function stage(rules: Rules, when: Conditions, firedAt = false): Staging {
  const position = when.position?.[0] ?? 'starboard';
  const [ship, other] = classesFor(rules, when, position);
  const abilities = [when.has?.[0], when.fleetHas?.[0]].flatMap((id) => id ?? []);
  const her = { nation: when.nation?.[0], crew: when.crew?.[0], sails: when.sails?.[0], abilities };
  const enemy = { nation: when.targetNation?.[0], abilities: when.targetHas?.slice(0, 1) };
  return {
    rules,
    when,
    firedAt,
    ship: { ...ship, ...her, id: 'ship', side: 'ours' },
    other: { ...other, ...enemy, id: 'other', side: 'theirs' },
    facts: {
      position,
      range: rangeIn(rules, when.band?.[0] ?? 'effective'),
      rake: when.rake?.[0] ?? 'none',
      sight: 'clear',
      aim: when.aim?.[0] ?? 'low',
      timing: when.timing?.[0] ?? 'planned',
      falls: null,
    },
  };
}

function shipOf(rules: Rules, spec: ShipSpec, belowHalf = false): Ship {
  const ship = startingShip(rules, makeShip(rules, spec));
  return belowHalf ? { ...ship, points: Math.ceil(ship.fullPoints / 2) - 1 } : ship;
}

function figuresOf({ rules, when, firedAt, facts, switches, ...specs }: Staging): SampleFigures {
  const ship = shipOf(rules, specs.ship, when.belowHalf);
  const other = shipOf(rules, specs.other, when.targetBelowHalf);
  const target = firedAt ? ship : other;
  const firer = loadedWith(firedAt ? other : ship, facts.position, when.ammunition?.[0] ?? BALL);
  // With a listener, every question to the players counts as answered yes.
  const scene = {
    ...sceneOfRules(rules),
    ships: [firer, target],
    said: { ...NOTHING_SAID, measuring: true, hear: () => undefined },
  };
  const plan = planShot(scene, firer, target, facts, false, { switches });
  const { salvo } = plan;
  const toHit = (salvo?.direct ?? salvo?.lobbed)?.number;
  if (!salvo || toHit === undefined || banOn(rules, firer, 'shoot') !== null)
    return { guns: NO_GUNS, toHit: null, mean: 0, critical: 0 };
  const { mean, critical } = oddsOf(rules, plan, target);
  const guns = {
    ...NO_GUNS,
    ...Object.fromEntries(salvo.batteries.map(({ weapon, dice }) => [weapon, dice])),
  };
  return { guns, toHit, mean, critical };
}

function compare(before: Staging, change: Partial<Staging>): SampleShot {
  const after = { ...before, ...change };
  return {
    ship: shipOf(after.rules, after.ship),
    other: shipOf(after.rules, after.other),
    firedAt: after.firedAt,
    facts: after.facts,
    before: figuresOf(before),
    after: figuresOf(after),
  };
}

export function isChanged({ before, after }: SampleShot): boolean {
  return JSON.stringify(before) !== JSON.stringify(after);
}

/** The first of its effects, or of those that it grants, that changes a broadside. */
function sampleOfHolder(rules: Rules, { table, id }: RowKey): SampleShot {
  const catalogue = catalogueOf(rules);
  const own = catalogue[table === 'nations' ? 'nations' : 'abilities'].get(id) ?? [];
  const granted = [...grantedBy(catalogue.abilities, grantsIn(own))].flatMap(
    (each) => catalogue.abilities.get(each) ?? [],
  );
  const tryOut = (when: Conditions, firedAt: boolean): SampleShot => {
    const staging = stage(rules, when, firedAt);
    const { ship } = staging;
    return table === 'nations'
      ? compare({ ...staging, ship: { ...ship, nation: null } }, { ship: { ...ship, nation: id } })
      : compare(staging, { ship: { ...ship, abilities: [...(ship.abilities ?? []), id] } });
  };
  // The latest is tried first, since that is the one being written.
  const effects = [...own.toReversed(), ...granted].map(({ effect }) => effect);
  for (const effect of effects
    .filter(({ hook }) => HOOKS[hook].scopes.includes('shot'))
    .slice(0, MOST_TRIED)) {
    const sample = tryOut(conditionsFor(effect), HOOKS[effect.hook].group === 'saves');
    if (isChanged(sample)) return sample;
  }
  return tryOut({}, false);
}

function sampleOfAmmunition(rules: Rules, id: string): SampleShot {
  const { kinds, aim, range = Infinity } = rowOf(rules.definitions, 'ammunition', id) ?? {};
  const staging = stage(rules, { kind: kinds, aim: aim && [aim] });
  const facts = { ...staging.facts, range: Math.min(range, staging.facts.range) };
  return compare({ ...staging, facts }, { when: { ammunition: [id] } });
}

export function sampleShot(ruleset: Ruleset, key: RowKey): SampleShot {
  const { table, id } = key;
  // The row is shown alone, and in play.
  const inPlay = amend(ruleset, { nationalRules: true });
  const { definitions } = inPlay.rules;
  const { rules } = redefine(inPlay, {
    ...definitions,
    battle: definitions.battle.filter((each) => each !== id),
  });
  switch (table) {
    case 'ammunition':
      return sampleOfAmmunition(rules, id);
    case 'toHitRows':
      return compare(stage(rules, {}), { switches: [id] });
    case 'classes':
      return compare(stage(rules, {}), { ship: { id: 'ship', side: 'ours', ownClass: id } });
    case 'criticals':
      return compare(
        stage(withoutEntry(inPlay, key).rules, { aim: [CRITICAL_PLACES.get(id)?.aim ?? 'low'] }),
        { rules },
      );
    default:
      return sampleOfHolder(rules, key);
  }
}
