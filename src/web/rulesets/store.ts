// The named rulesets of this browser, one of them in force. All its tabs share them.
import { LIMITS } from '../../rules/limits.js';
import { DEFAULT_RULESET, type Ruleset } from '../../rules/ruleset.js';
import { freshSeed } from '../rolling.js';
import { rulesetInForce } from '../ruleset-in-force.js';
import { createCollection, createSingle } from '../storage/collection.js';
import { damageFound } from '../storage/release-1.js';
import { createStore } from '../store.js';
import { packRuleset, unpackRuleset } from './stored.js';

export const savedRulesets = createCollection('ruleset', { read: unpackRuleset, write: packRuleset });

/** Null, or the id of one that is gone, stands for the default. */
export const idInForce = createSingle(
  'inForce',
  { read: (id) => (typeof id === 'string' ? id : null) },
  null,
);

function followChoice(): void {
  rulesetInForce.set(savedRulesets.find(idInForce.get() ?? '')?.ruleset ?? DEFAULT_RULESET);
}
followChoice();
for (const source of [idInForce, savedRulesets.all]) source.watch(followChoice);

const lastChanged = savedRulesets.all.get()[0]?.changed ?? 0;

/** What the player should be told of the storage. Damage is told until they next change a ruleset. */
export const storageTrouble = createStore<'damaged' | 'notKept' | null>(
  (damageFound('bordada.rulesets.v1') ?? -1) >= lastChanged ? 'damaged' : null,
);

function report(kept: boolean): void {
  storageTrouble.set(kept ? null : 'notKept');
}

export function putInForce(id: string | null): void {
  report(idInForce.set(id));
}

export function replaceRuleset(id: string, ruleset: Ruleset): void {
  report(savedRulesets.save(ruleset, id).kept);
}

/** Adds a ruleset and puts it in force. A namesake gets a number. Ids sort in the order of adding. */
export function addRuleset(ruleset: Ruleset): void {
  const id = `${Date.now()}-${freshSeed()}`;
  const { kept } = savedRulesets.save({ ...ruleset, name: freeName(ruleset.name) }, id);
  report(idInForce.set(id) && kept);
}

export function removeRuleset(id: string): void {
  if (idInForce.get() === id) putInForce(null);
  savedRulesets.remove(id);
}

function freeName(name: string): string {
  let free = name;
  for (let number = 2; savedRulesets.all.get().some(({ ruleset }) => ruleset.name === free); number++) {
    free = `${name.slice(0, LIMITS.nameLength - ` ${number}`.length)} ${number}`;
  }
  return free;
}
