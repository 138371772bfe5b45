import { Document, isCollection, isScalar, visit } from 'yaml';

export type Format = 'yaml' | 'json';

/** Leaves out the keys that have nothing to say. */
export function given<T extends object>(data: T): Partial<T> {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)) as Partial<T>;
}

/** Nothing, in place of an empty list or map. */
export function unlessEmpty<T extends object>(data: T): T | undefined {
  return Object.keys(data).length === 0 ? undefined : data;
}

/** As a person would lay it out: one line for each item of a list, and for each map of plain values. */
export function writeData(data: object, format: Format = 'yaml'): string {
  if (format === 'json') return `${JSON.stringify(data, null, 2)}\n`;
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Map(key, map) {
      const flat = map.items.every(({ value }) => !isCollection(value));
      if (map !== document.contents && (flat || typeof key === 'number')) map.flow = true;
    },
    Seq(_, list) {
      if (list.items.every(isScalar)) list.flow = true;
    },
    Scalar(_, scalar) {
      // Left plain, these would be read as curly quotes around a text, or as nothing.
      if (/^[“‘]|^null$|\n/i.test(String(scalar.value))) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}
