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

interface StoredRuleset {
  readonly name: string;
  /** Those that were changed, and those that were confirmed: a later default must not pass for checked. */
  readonly values: Readonly<Record<string, unknown>>;
  readonly confirmed: readonly unknown[];
}

/** A value that this version does not know, or cannot accept, keeps its default. */
export function unpackRuleset(data: unknown): Ruleset {
  const { name, values, confirmed } = data as StoredRuleset;
  if (typeof name !== 'string' || !Array.isArray(confirmed)) throw new TypeError('not a ruleset');
  const sound = Object.entries(values).filter(
    ([path, value]) => isRulePath(path) && accepts(SETTINGS[path], value),
  );
  const checked = RULE_PATHS.filter(
    (path) => confirmed.includes(path) && sound.some(([each]) => each === path),
  );
  return confirm(amend({ ...DEFAULT_RULESET, name }, Object.fromEntries(sound)), checked);
}

export function packRuleset({ name, rules, marks }: Ruleset): StoredRuleset {
  const marked = RULE_PATHS.filter((path) => marks[path] !== undefined);
  return {
    name,
    values: Object.fromEntries(marked.map((path) => [path, valueAt(rules, path)])),
    confirmed: marked.filter((path) => marks[path] === 'confirmed'),
  };
}
