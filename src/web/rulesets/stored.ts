// Rulesets as the browser keeps them. No YAML is read, so the one in force is known before the first paint.
import * as z from 'zod/mini';
import { conforms } from '../../files/conform.js';
import { definitionsFrom } from '../../files/definitions/read.js';
import { definitionsData } from '../../files/definitions/write.js';
import { sourceOf } from '../../files/file-error.js';
import { migrate, VERSION } from '../../files/migration/migrate.js';
import {
  amend,
  confirm,
  DEFAULT_RULESET,
  isRulePath,
  redefine,
  RULE_PATHS,
  SETTINGS,
  valueAt,
  type Ruleset,
} from '../../rules/ruleset.js';
import { accepts } from '../../rules/setting.js';

const schema = z.strictObject({
  version: z.optional(z.int()),
  name: z.string(),
  /** Those that were changed, and those that were confirmed: a later default must not pass for checked. */
  values: z.record(z.string(), z.unknown()),
  confirmed: z.array(z.unknown()),
  definitions: z.optional(z.record(z.string(), z.unknown())),
});
const isStoredRuleset = conforms(schema);

/** A value that this version does not know, or cannot accept, keeps its default. */
export function unpackRuleset(data: unknown): Ruleset {
  const { value } = migrate('storedRuleset', sourceOf(data));
  if (!isStoredRuleset(value)) throw new TypeError('not a ruleset');
  const { name, values, confirmed, definitions } = value;
  const sound = Object.entries(values).filter(
    ([path, value]) => isRulePath(path) && accepts(SETTINGS[path], value),
  );
  const checked = RULE_PATHS.filter(
    (path) => confirmed.includes(path) && sound.some(([each]) => each === path),
  );
  const settings = confirm(amend({ ...DEFAULT_RULESET, name }, Object.fromEntries(sound)), checked);
  return redefine(settings, definitionsFrom(sourceOf(value), definitions, ['definitions']));
}

export function packRuleset({ name, rules, marks }: Ruleset): z.output<typeof schema> {
  const marked = RULE_PATHS.filter((path) => marks[path] !== undefined);
  return {
    version: VERSION,
    name,
    values: Object.fromEntries(marked.map((path) => [path, valueAt(rules, path)])),
    confirmed: marked.filter((path) => marks[path] === 'confirmed'),
    definitions: definitionsData(rules.definitions),
  };
}
