// Parts a ruleset's keys into settings and rows of definitions. Both may be nested or dotted.
import { TABLES, type Definitions, type DefinitionTable } from '../../rules/abilities/definitions.js';
import { DEFINITION_LIMITS } from '../../rules/limits.js';
import { RULE_PATHS } from '../../rules/ruleset.js';
import { CRITICALS, UPGRADES } from '../../rules/terms.js';
import type { Path, Source } from '../file-error.js';
import { check, expected, isMap, text, written } from '../schema.js';
import { fold, speller } from '../spelling.js';
import { UPGRADE_WORDS } from '../synonyms.js';
import { idNamed } from './names.js';
import { parseDice } from './rows.js';

/** A key with its value and its place. */
export type Keyed = readonly [key: string, value: unknown, path: Path];

/** What a file says of one row, unchecked. */
export interface RowDraft {
  readonly table: DefinitionTable;
  readonly id: string;
  /** It was written under `upgrades`. */
  readonly upgrade: boolean;
  readonly path: Path;
  readonly keys: Keyed[];
}

export interface Drafts {
  readonly settings: Keyed[];
  readonly rows: Map<string, RowDraft>;
  battle: Keyed | null;
}

export const DEFINITION_KEYS = [...TABLES, 'battle'] as const;

type Head = (typeof DEFINITION_KEYS)[number] | 'upgrades';

const spellHead = speller<Head>([...DEFINITION_KEYS, 'upgrades']);
const spellSetting = speller(RULE_PATHS);
const spellUpgrade = speller(UPGRADES, UPGRADE_WORDS);
export const spellCritical = speller(CRITICALS, { holed: 'none|nenhum' });

const LIST_OF = {
  abilities: 'ability',
  upgrades: 'ability',
  nations: 'nation',
  markers: 'marker',
  ammunition: 'ammunition',
} as const;

/** The stop in a name such as `St. Pavel` parts no steps. */
const stepsOf = (key: string): string[] => key.split(/\.(?! )/);

/** A row that exists may be named in any spelling. Null for a row of criticals that there is not. */
function idOf(base: Definitions, head: Exclude<Head, 'battle'>, steps: readonly string[]): string | null {
  const [first = '', second = ''] = steps;
  if (head === 'criticals')
    return spellSetting(`criticals.${first}.${second}.damage`)?.split('.').slice(1, 3).join('.') ?? null;
  const own = first.replaceAll('.', '').trim();
  if (head === 'classes' || head === 'toHitRows')
    return base[head].find(({ id }) => fold(id) === fold(own))?.id ?? own;
  return idNamed(base, LIST_OF[head], first) ?? own;
}

/** Dice and markers are a row's own; a number and a built-in effect are settings. */
function isCriticalSetting(key: string, value: unknown): boolean {
  return fold(key) === 'damage'
    ? parseDice(value) === null && !/d/i.test(written(value) ?? '')
    : spellCritical(written(value) ?? '') !== undefined;
}

export function draftsOf(source: Source, entries: readonly Keyed[], base: Definitions): Drafts {
  const drafts: Drafts = { settings: [], rows: new Map(), battle: null };

  function rowFor(head: Exclude<Head, 'battle'>, id: string, path: Path): RowDraft {
    const table = head === 'upgrades' ? 'abilities' : head;
    const key = `${table}.${fold(id) || id}`;
    const row = drafts.rows.get(key) ?? {
      table,
      id: check(text(), source, id, path),
      upgrade: head === 'upgrades',
      path,
      keys: [],
    };
    drafts.rows.set(key, row);
    const most = DEFINITION_LIMITS.rows;
    if (drafts.rows.size > most * TABLES.length)
      throw source.error({ code: 'limit', limit: 'items', most }, path);
    return row;
  }

  function takeKey(head: Exclude<Head, 'battle'>, id: string, [key, value, path]: Keyed): void {
    const group = head === 'abilities' && spellUpgrade(id) ? 'upgrades' : head;
    const setting = spellSetting(`${group}.${id}.${key}`);
    if (setting !== undefined && head !== 'criticals') drafts.settings.push([setting, value, path]);
    else {
      if (setting !== undefined && isCriticalSetting(key, value))
        drafts.settings.push([setting, fold(key) === 'effect' ? spellCritical(String(value)) : value, path]);
      rowFor(head, id, path.slice(0, -1)).keys.push([key, value, path]);
    }
  }

  function take(steps: readonly string[], value: unknown, path: Path): void {
    const [first = '', ...rest] = steps;
    const head = spellHead(first);
    const depth = head === 'criticals' ? 2 : 1;
    const id =
      head === undefined || head === 'battle' || rest.length < depth ? undefined : idOf(base, head, rest);
    const isSwitch =
      head === 'ammunition' && (rest.length === 0 ? !isMap(value) : fold(rest[0] ?? '') === 'enabled');
    if (head === undefined || id === null || isSwitch) drafts.settings.push([steps.join('.'), value, path]);
    else if (value === null || value === undefined) return;
    else if (head === 'battle') drafts.battle = [first, value, path];
    else if (id !== undefined && rest.length > depth)
      takeKey(head, id, [rest.slice(depth).join('.'), value, path]);
    else if (isMap(value)) {
      if (id !== undefined && Object.keys(value).length === 0) rowFor(head, id, path);
      for (const [key, each] of Object.entries(value))
        take([...steps, ...stepsOf(key)], each, [...path, key]);
    } else if (head === 'toHitRows' && id !== undefined)
      rowFor(head, id, path).keys.push(['value', value, path]);
    else throw source.error(expected('map', value), path);
  }

  for (const [key, value, path] of entries) take(stepsOf(key), value, path);
  return drafts;
}
