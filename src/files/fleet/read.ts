// A fleet from any file that holds one. Formats are told apart by content, never by name.
import { LIMITS } from '../../rules/limits.js';
import { DEFAULT_RULESET, SETTING_TREE, type Rules } from '../../rules/ruleset.js';
import type { SheetWords } from '../csv/columns.js';
import { readSheet } from '../csv/read.js';
import { decode, decodeBytes, type Input } from '../decode.js';
import { FileError } from '../file-error.js';
import { unpackLink } from '../link.js';
import { rosterFrom } from '../roster/roster.js';
import { readXml } from '../roster/xml.js';
import { isZip, unzipOne } from '../roster/zip.js';
import { isMap } from '../schema.js';
import { openSource, sourceOf, type Source } from '../source.js';
import { fold } from '../spelling.js';
import { fleetFrom } from './own.js';
import type { OtherFile, Reading } from './problem.js';

export interface FleetOptions {
  /** They settle what a file leaves unsaid, such as the cost of a ship given by her class. */
  readonly rules?: Rules;
  /** A spreadsheet's headings and values, in each language. */
  readonly words: readonly SheetWords[];
}

/** The keys that give away a file of another kind; the first match names it. */
const TELLTALES: readonly (readonly [OtherFile, readonly string[]])[] = [
  ['catalogue', ['catalogue']],
  ['game-system', ['gamesystem']],
  ['record', ['entries', 'setup']],
  ['situation', ['shot']],
  ['scenario', ['table', 'lastturn', 'goal', 'islands']],
];
const RULESET_KEYS = [...Object.keys(SETTING_TREE), 'confirmed', 'rules'].map(fold);
const XML = /^\s*<[?!a-z]/i;
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

function refuse(fault: OtherFile | 'unknown'): never {
  throw new FileError({ code: 'fleet', fault });
}

function fromData(source: Source, rules: Rules): Reading {
  const { value } = source;
  if (!isMap(value)) return refuse('unknown');
  const keys = Object.keys(value).map((key) => fold(key.split('.', 1).join()));
  if (keys.includes('roster')) return rosterFrom(Object.values(value)[keys.indexOf('roster')], rules);
  if (keys.includes('gamesystemid') && keys.includes('forces')) return rosterFrom(value, rules);
  const other = TELLTALES.find(([, telltales]) => telltales.some((key) => keys.includes(key)));
  if (other) return refuse(other[0]);
  if (keys.includes('ships')) return fleetFrom(source, rules);
  if (keys.some((key) => RULESET_KEYS.includes(key))) return refuse('ruleset');
  // A key is wrong or missing, which the schema will name.
  return keys.includes('name') || keys.includes('version') ? fleetFrom(source, rules) : refuse('unknown');
}

/** What follows `#/fleets/link/` in an address, or that part alone. */
function linkIn(text: string): string | undefined {
  const start = /^\s*(?:\S{0,2000}#\/[\w/-]{1,50}\/)?(?=\d{1,9}\.[\w-]{12})/.exec(text);
  return start && !/[:; \t]/.test(text.slice(start[0].length).trim())
    ? text.slice(start[0].length)
    : undefined;
}

export function fleetFromLink(link: string, rules: Rules = DEFAULT_RULESET.rules): Reading {
  return fromData(openSource(unpackLink(link)), rules);
}

function fromText(text: string, rules: Rules, words: readonly SheetWords[]): Reading {
  if (XML.test(text)) return fromData(sourceOf(readXml(text)), rules);
  const link = linkIn(text);
  if (link !== undefined) return fleetFromLink(link, rules);
  const sheet = /^\s*\{/.test(text) ? null : readSheet(text, rules, words);
  if (sheet !== null) return sheet;
  // Prose, or a sheet with no header, is better told what is read than where it fails as YAML.
  if (/\S/.test(text) && !/^[ \t]*(?:[{#]|["“]?[\w.]{1,40}["”]? ?:)/m.test(text)) return refuse('unknown');
  return fromData(openSource(text), rules);
}

/** Reads our own file or link, a BattleScribe or New Recruit list, or CSV; or throws a FileError. */
export function readFleet(input: Input, { rules = DEFAULT_RULESET.rules, words }: FleetOptions): Reading {
  if (typeof input === 'string') return fromText(decode(input), rules, words);
  if (OLD_EXCEL.every((byte, at) => input[at] === byte)) return refuse('workbook');
  try {
    const bytes = isZip(input) ? unzipOne(input) : input;
    // Only a zipped list may be larger than a file; tidying so much text would copy it several times over.
    const large = bytes !== input && bytes.length > LIMITS.fileBytes ? decodeBytes(bytes) : '';
    return fromText(XML.test(large) ? large : decode(bytes), rules, words);
  } catch (error) {
    if (error instanceof FileError && error.problem.code === 'not-text') return refuse('unknown');
    throw error;
  }
}
