// BattleScribe's XML, read into the tree that New Recruit writes as JSON.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { LIMITS } from '../../rules/limits.js';
import { FileError, type Problem } from '../file-error.js';
import { placeAt } from '../yaml-tree.js';

/** Tags, attributes and references: twice what a list of a thousand ships has. It bounds the parser's memory. */
const MOST_VALUES = 400_000;
const TOO_DEEP: Problem = { code: 'limit', limit: 'nesting', most: LIMITS.nesting };
const LISTS = /^(?:forces|selections|profiles|characteristics|rules|costs|costLimits)$/;

/** Refuses, before anything is built, what would cost too much to parse. */
function checkSize(text: string): void {
  let [values, depth] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/<!(?:DOCTYPE|ENTITY)(?! html>)|<[/!?]?|\/>|[=&]/gi)) {
    if (mark === '<') depth++;
    else if (mark === '</' || mark === '/>') depth = Math.max(0, depth - 1);
    let problem: Problem | null = null;
    if (mark.length > 2) problem = { code: 'fleet', fault: 'entities' };
    else if (depth > LIMITS.nesting) problem = TOO_DEEP;
    else if (++values > MOST_VALUES) problem = { code: 'limit', limit: 'values', most: MOST_VALUES };
    if (problem) throw new FileError(problem, [], placeAt(text, index));
  }
}

export const localName = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);

function treeOf(element: XmlElement, depth: number): unknown {
  if (depth > LIMITS.nesting) throw new FileError(TOO_DEEP);
  const children = element.children.filter((child) => child instanceof XmlElement);
  if (LISTS.test(localName(element))) return children.map((child) => treeOf(child, depth + 1));
  const attributes = Object.entries(element.attributes);
  if (children.length === 0) return Object.fromEntries([...attributes, ['$text', element.text]]);
  const inside = children.map((child) => [localName(child), treeOf(child, depth + 1)]);
  return Object.fromEntries([...attributes, ...inside]);
}

/** Null for a web page that is no XML. */
export function xmlRoot(text: string): XmlElement | null {
  checkSize(text);
  try {
    // Blank lines above the declaration are no fault of the player's.
    return parseXml(text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1')).root;
  } catch (error) {
    // Anything else is the stack running out, on nesting that text such as "/>" hid from the count.
    if (!(error instanceof XmlError)) throw new FileError(TOO_DEEP);
    if (/^\s*<(?:!doctype )?html/i.test(text)) return null;
    throw new FileError({ code: 'fleet', fault: 'xml' }, [], { line: error.line, column: error.column });
  }
}

/** The root under its name, as in `{ roster: … }`. Of a document that is no list, only that name is read. */
export function readXml(text: string): Record<string, unknown> {
  const root = xmlRoot(text);
  return root === null ? {} : { [localName(root)]: localName(root) === 'roster' ? treeOf(root, 1) : {} };
}
