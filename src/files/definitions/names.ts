// Finds a ruleset's rows by id or by name, in any spelling.
import { BALL, type Definitions } from '../../rules/abilities/definitions.js';
import type { Reference } from '../../rules/abilities/values.js';
import { SHIP_CLASSES } from '../../rules/classes.js';
import { UPGRADES } from '../../rules/terms.js';
import type { Path, Source } from '../file-error.js';
import { speller, type Synonyms } from '../spelling.js';
import { ABILITY_WORDS, AMMUNITION_WORDS, CLASS_WORDS, NATION_WORDS, UPGRADE_WORDS } from '../synonyms.js';

export type NameList = Reference | 'upgrade' | 'marker' | 'toHitRow';

export interface Named {
  readonly id: string;
  readonly name?: string;
}

const bare = (id: string): Named => ({ id });

const LISTS: Record<NameList, (definitions: Definitions) => readonly Named[]> = {
  ability: ({ abilities, markers }) => [...UPGRADES.map(bare), ...markers, ...abilities],
  upgrade: ({ abilities }) => [...UPGRADES.map(bare), ...abilities],
  marker: ({ markers }) => markers,
  nation: ({ nations }) => nations,
  class: ({ classes }) => [...SHIP_CLASSES.map(({ id }) => bare(id)), ...classes],
  ammunition: ({ ammunition }) => [bare(BALL), ...ammunition],
  toHitRow: ({ toHitRows }) => toHitRows,
};

const SYNONYMS: Record<NameList, Synonyms<string>> = {
  ability: { ...UPGRADE_WORDS, ...ABILITY_WORDS },
  upgrade: { ...UPGRADE_WORDS, ...ABILITY_WORDS },
  marker: ABILITY_WORDS,
  nation: NATION_WORDS,
  class: CLASS_WORDS,
  ammunition: AMMUNITION_WORDS,
  toHitRow: {},
};

type Finder = (written: string) => string | undefined;

/** What may stand before the name of a ship or a character. */
const TITLES =
  /^(?:(?:hms|uss|(?:vice|rear|contra)[ -](?:admiral|almirante)|admiral|almirante|captain|capitão|commodore|comodoro|lord|sir)\s+)+/i;

/** An id goes before a name, and of two rows with one name, the later. */
function finderOf(list: NameList, rows: readonly Named[]): Finder {
  const ids = rows.map(({ id }) => id);
  const known = SYNONYMS[list];
  const others = rows.map(({ id, name = id }): [string, string] => [
    id,
    [name, name.replace(TITLES, ''), ...(Object.hasOwn(known, id) ? [known[id]] : [])].join('|'),
  ]);
  const [byId, byName] = [
    speller(ids, Object.create(null) as Synonyms<string>),
    speller(ids, Object.fromEntries(others)),
  ];
  return (written) => byId(written) ?? byName(written) ?? byName(written.replace(TITLES, ''));
}

const FINDERS = new WeakMap<Definitions, { [L in NameList]?: Finder }>();

export function idNamed(definitions: Definitions, list: NameList, written: string): string | undefined {
  const finders = FINDERS.get(definitions) ?? {};
  FINDERS.set(definitions, finders);
  return (finders[list] ??= finderOf(list, LISTS[list](definitions)))(written);
}

const UNKNOWN = { ability: 'unknown-ability', class: 'unknown-class' } as const;

/** The id, or a FileError that offers the nearest. */
export function referredTo(
  source: Source,
  definitions: Definitions,
  list: NameList,
  found: string,
  path: Path,
): string {
  const id = idNamed(definitions, list, found);
  if (id !== undefined) return id;
  const code = list === 'ability' || list === 'class' ? UNKNOWN[list] : 'unknown-choice';
  throw source.error({ code, found, choices: LISTS[list](definitions).map((row) => row.id) }, path);
}
