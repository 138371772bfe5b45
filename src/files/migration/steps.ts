// Every change to what is stored. Write each value out: one taken from the engine would change along with it.
import type { Value } from '../../rules/setting.js';
import type { StoredPart } from './parts.js';

export type Unchecked = Readonly<Record<string, unknown>>;

/** The way from one version to the next. */
export interface MigrationStep {
  /** By dotted name, each setting that is new or has a new default, with the value that earlier games play by. */
  readonly settings: Readonly<Record<string, Value>>;
  /** The fields that a part gains, with the values that keep its behaviour; or a function that gives the new part. */
  readonly parts: { readonly [P in StoredPart]?: Unchecked | ((old: Unchecked) => Unchecked) };
  /** The keys that fleets, scenarios, situations and rulesets gain, besides settings, such as `ships.abilities`. */
  readonly fileKeys: readonly string[];
}

/** The first leads from version 1 to 2. One that has been released is never edited: add another. */
export const STEPS: readonly MigrationStep[] = [
  {
    settings: { 'replies.needChance': false, 'victory.safeEscape': false },
    parts: {},
    fileKeys: [],
  },
];
