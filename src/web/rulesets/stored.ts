// Rulesets as the browser keeps them. No file reader is used, so the one in force is known before the first paint.
import {
  amend,
  confirm,
  DEFAULT_RULESET,
  isRulePath,
  RULE_PATHS,
  SETTINGS,
  valueAt,
  type Ruleset,
} from '../../rules/ruleset.js';
import { accepts } from '../../rules/setting.js';

export interface Kept {
  readonly id: number;
  readonly name: string;
  /** Those that were changed, and those that were confirmed: a later default must not pass for checked. */
  readonly values: Readonly<Record<string, unknown>>;
  readonly confirmed: readonly unknown[];
}

export interface RulesetList {
  /** Null for the default. */
  readonly inForce: number | null;
  readonly rulesets: readonly Kept[];
}

export const EMPTY_SHELF: RulesetList = { inForce: null, rulesets: [] };

function isKept(found: unknown): found is Kept {
  const { id, name, values, confirmed } = { ...(found as Partial<Record<keyof Kept, unknown>>) };
  return (
    Number.isInteger(id) && typeof name === 'string' && values instanceof Object && Array.isArray(confirmed)
  );
}

/** What can be made of a stored text, and whether that is all of it. */
export function readShelf(text: string | null): { shelf: RulesetList; whole: boolean } {
  if (text === null) return { shelf: EMPTY_SHELF, whole: true };
  try {
    const found = JSON.parse(text) as { inForce: unknown; rulesets: unknown[] };
    const rulesets = found.rulesets.filter(isKept);
    const inForce = rulesets.find(({ id }) => id === found.inForce)?.id ?? null;
    return { shelf: { inForce, rulesets }, whole: rulesets.length === found.rulesets.length };
  } catch {
    return { shelf: EMPTY_SHELF, whole: false };
  }
}

/** A value that this version does not know, or cannot accept, keeps its default. */
export function rulesetOf({ name, values, confirmed }: Kept): Ruleset {
  const sound = Object.entries(values).filter(
    ([path, value]) => isRulePath(path) && accepts(SETTINGS[path], value),
  );
  const checked = RULE_PATHS.filter(
    (path) => confirmed.includes(path) && sound.some(([each]) => each === path),
  );
  return confirm(amend({ ...DEFAULT_RULESET, name }, Object.fromEntries(sound)), checked);
}

export function keptOf(id: number, { name, rules, marks }: Ruleset): Kept {
  const marked = RULE_PATHS.filter((path) => marks[path] !== undefined);
  return {
    id,
    name,
    values: Object.fromEntries(marked.map((path) => [path, valueAt(rules, path)])),
    confirmed: marked.filter((path) => marks[path] === 'confirmed'),
  };
}
