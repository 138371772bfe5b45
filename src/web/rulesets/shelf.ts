// The named rulesets of this browser, one of them in force. All its tabs share them.
import { LIMITS } from '../../rules/limits.js';
import type { Ruleset } from '../../rules/ruleset.js';
import { askToPersist } from '../offline/offline.js';
import { readStored, writeStored } from '../storage.js';
import { createStore } from '../store.js';
import { keptOf, readShelf, type RulesetList } from './stored.js';

const KEY = 'bordada.rulesets.v1';
const SET_ASIDE = 'bordada.rulesets-damaged.v1';

/** What the player should be told of the storage. */
export const shelfTrouble = createStore<'damaged' | 'notKept' | null>(null);

function load(): RulesetList {
  const text = readStored(KEY);
  const { shelf: found, whole } = readShelf(text);
  if (text !== null && !whole) {
    writeStored(SET_ASIDE, text);
    shelfTrouble.set('damaged');
  }
  return found;
}

export const shelf = createStore(load());
globalThis.addEventListener?.('storage', ({ key }) => (key === KEY || key === null) && shelf.set(load()));

function change(part: Partial<RulesetList>): void {
  shelf.set({ ...shelf.get(), ...part });
  shelfTrouble.set(writeStored(KEY, JSON.stringify(shelf.get())) ? null : 'notKept');
  askToPersist();
}

export function putInForce(inForce: number | null): void {
  change({ inForce });
}

/** Adds a ruleset and puts it in force. A namesake gets a number. */
export function addRuleset(ruleset: Ruleset): void {
  const { rulesets } = shelf.get();
  const id = Math.max(0, ...rulesets.map((kept) => kept.id)) + 1;
  change({
    inForce: id,
    rulesets: [...rulesets, keptOf(id, { ...ruleset, name: freeName(ruleset.name, rulesets) })],
  });
}

export function replaceRuleset(id: number, ruleset: Ruleset): void {
  change({ rulesets: shelf.get().rulesets.map((kept) => (kept.id === id ? keptOf(id, ruleset) : kept)) });
}

export function removeRuleset(id: number): void {
  const { inForce, rulesets } = shelf.get();
  change({ inForce: inForce === id ? null : inForce, rulesets: rulesets.filter((kept) => kept.id !== id) });
}

function freeName(name: string, rulesets: RulesetList['rulesets']): string {
  let free = name;
  for (let number = 2; rulesets.some((kept) => kept.name === free); number++) {
    free = `${name.slice(0, LIMITS.nameLength - ` ${number}`.length)} ${number}`;
  }
  return free;
}
