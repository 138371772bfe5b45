import { Document, isScalar } from 'yaml';
import * as z from 'zod/mini';
import { ARC_MODELS } from '../rules/gunnery-settings.js';
import { amend, confirm, DEFAULT_RULESET, differences, isRulePath, redefine } from '../rules/ruleset.js';
import {
  RULE_PATHS,
  SETTINGS,
  valueAt,
  type Changes,
  type RulePath,
  type Ruleset,
} from '../rules/ruleset.js';
import type { Setting, Value } from '../rules/setting.js';
import type { Input } from './decode.js';
import { DEFINITION_KEYS, draftsOf, type Keyed } from './definitions/drafts.js';
import { definitionsOf } from './definitions/read.js';
import { parseDice } from './definitions/rows.js';
import { definitionsData } from './definitions/write.js';
import type { Path } from './file-error.js';
import { checkKind } from './kind.js';
import { checkVersion, migrate, versioned } from './migration/migrate.js';
import { check, expected, isMap, listOf, number, oneOf } from './schema.js';
import { strangeKey, text, toggle, whole, type Schema } from './schema.js';
import { openSource, type Source } from './source.js';
import { fold, speller } from './spelling.js';
import { given, unlessEmpty, writeData, type Format } from './write.js';

/** The key of another format that `rulesetFrom` reads. */
export const rulesField = z.optional(z.unknown());

const MODELS = Object.keys(ARC_MODELS) as (keyof typeof ARC_MODELS)[];
const OWN_KEYS = ['version', 'name', 'confirmed'];

/** Every setting and every group of settings, by its dotted name. */
const NAMES = [
  ...new Set(
    RULE_PATHS.flatMap((path) => path.split('.').map((_, at, steps) => steps.slice(0, at + 1).join('.'))),
  ),
];
const spellName = speller(NAMES);

export function schemaOf(setting: Setting): Schema<Value> {
  if (setting.kind === 'switch') return toggle;
  if (setting.kind === 'choice') return oneOf(setting.choices);
  return (setting.whole ? whole : number)(setting.min, setting.max);
}

/** The names under a prefix, the shallowest first. */
function namesUnder(prefix: string): string[] {
  return NAMES.filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length))
    .sort((a, b) => a.split('.').length - b.split('.').length);
}

function changesIn(source: Source, entries: readonly Keyed[]): Changes {
  const changes: { [P in RulePath]?: Value } = {};

  function readKey(prefix: string, key: string, value: unknown, path: Path): void {
    const name = fold(key) === '' ? undefined : spellName(prefix + key);
    if (name === undefined) {
      const choices =
        prefix === ''
          ? [...new Set([...OWN_KEYS, ...DEFINITION_KEYS, ...namesUnder('')])]
          : namesUnder(prefix);
      throw source.error(strangeKey(key, value, choices), path);
    }
    if (value === null || value === undefined) return;
    const dice = name === 'skill.dice' ? parseDice(value) : null;
    if (dice?.plus === 0) {
      readKey('', name, dice.count, path);
      readKey('', 'skill.die', dice.sides, path);
    } else if (isRulePath(name)) {
      if (name in changes) throw source.error({ code: 'repeated-key', key: name }, path);
      changes[name] = check(schemaOf(SETTINGS[name]), source, value, path);
    } else if (isMap(value)) {
      for (const [inner, each] of Object.entries(value)) readKey(`${name}.`, inner, each, [...path, inner]);
    } else if (name === 'arcs') {
      readKey('', name, ARC_MODELS[check(oneOf(MODELS), source, value, path)], path);
    } else if (isRulePath(`${name}.enabled`)) readKey(`${name}.`, 'enabled', value, path);
    else throw source.error(expected('map', value), path);
  }

  for (const [key, value, path] of entries) readKey('', key, value, path);
  return changes;
}

/** The name of a group confirms all that is in it. */
function confirmedIn(source: Source, value: unknown, path: Path): RulePath[] {
  const names = check(listOf(oneOf(NAMES), NAMES.length), source, value, path);
  return RULE_PATHS.filter((rule) => names.some((name) => rule === name || rule.startsWith(`${name}.`)));
}

/** Lays the `value` at `path` of a source, such as a situation's `rules`, over a ruleset. */
export function rulesetFrom(source: Source, value: unknown, path: Path, base: Ruleset): Ruleset {
  if (value === undefined) return base;
  if (!isMap(value)) throw source.error(expected('map', value), path);
  checkVersion(source, value, path);
  const own = new Map<string, [unknown, Path]>();
  const entries: Keyed[] = [];
  for (const [key, each] of Object.entries(value)) {
    if (!OWN_KEYS.includes(fold(key))) entries.push([key, each, [...path, key]]);
    else if (own.has(fold(key))) throw source.error({ code: 'repeated-key', key }, [...path, key]);
    else if (each !== null && each !== '') own.set(fold(key), [each, [...path, key]]);
  }
  const [name, confirmed] = [own.get('name'), own.get('confirmed')];
  const drafts = draftsOf(source, entries, base.rules.definitions);
  const changes = changesIn(source, drafts.settings);
  const definitions = definitionsOf(source, drafts, base.rules.definitions);
  const hasAmmunition = [...drafts.rows.values()].some(({ table }) => table === 'ammunition');
  const amended = redefine(
    amend(base, hasAmmunition ? { 'ammunition.enabled': true, ...changes } : changes),
    definitions,
  );
  return {
    ...confirm(amended, confirmed ? confirmedIn(source, ...confirmed) : []),
    name: name ? check(text(), source, ...name) : base.name,
  };
}

/** Reads a ruleset file over `base`. It may keep everything under `rules`, as a situation does. */
export function readRuleset(input: Input, base: Ruleset = DEFAULT_RULESET): Ruleset {
  const source = openSource(input);
  checkKind(source, 'ruleset');
  const [only, another] = isMap(source.value) ? Object.entries(source.value) : [];
  const isWrapped = only !== undefined && another === undefined && fold(only[0]) === 'rules';
  const [value, path] = isWrapped ? [only[1], [only[0]]] : [source.value, []];
  return rulesetFrom(source, migrate('ruleset', source, value, path).value, path, base);
}

/** Dotted names as maps within maps. Maps of one name are merged; of other values, the last stands. */
function nested(entries: readonly (readonly [string, unknown])[]): Record<string, unknown> {
  const groups = new Map<string, unknown[]>();
  for (const [path, value] of entries) {
    const [head = path, ...rest] = path.split('.');
    groups.set(head, [...(groups.get(head) ?? []), rest.length === 0 ? value : { [rest.join('.')]: value }]);
  }
  return Object.fromEntries(
    [...groups].map(([key, values]) => [
      key,
      values.every(isMap) ? nested(values.flatMap((each) => Object.entries(each))) : values.at(-1),
    ]),
  );
}

/** What `rulesetFrom` reads back, over the default, as this ruleset. Empty for the default itself. */
export function rulesetData(
  ruleset: Ruleset,
  values: Changes = differences(ruleset),
): Record<string, unknown> {
  const { ammunition, definitions } = ruleset.rules;
  const defined = definitionsData(definitions);
  // Ammunition of its own would otherwise switch the choice on.
  const settings = 'ammunition' in defined ? { ...values, 'ammunition.enabled': ammunition.enabled } : values;
  return given({
    name: ruleset.name.trim() || undefined,
    ...nested([...Object.entries(settings), ...Object.entries(defined)]),
    confirmed: unlessEmpty(RULE_PATHS.filter((path) => ruleset.marks[path] === 'confirmed')),
  });
}

export function writeRuleset(ruleset: Ruleset, format: Format = 'yaml'): string {
  return writeData(versioned('ruleset', rulesetData(ruleset)), format);
}

/** Every value, changed or not, each with a comment beside it: a file for a player to edit. */
export function writeWholeRuleset(ruleset: Ruleset, commentOn: (path: RulePath) => string): string {
  const values = Object.fromEntries(RULE_PATHS.map((path) => [path, valueAt(ruleset.rules, path)]));
  const document = new Document(versioned('ruleset', rulesetData(ruleset, values)));
  for (const path of RULE_PATHS) {
    const node = document.getIn(path.split('.'), true);
    if (isScalar(node)) node.comment = ` ${commentOn(path)}`;
  }
  return document.toString({ lineWidth: 0 });
}
