import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { battleAt } from '../src/battle/record.js';
import { reportOf } from '../src/battle/report.js';
import { verify } from '../src/battle/verify.js';
import { story } from '../src/cli/replay/story.js';
import { screenOf } from '../src/cli/terminal.js';
import { checkerOf } from '../src/files/conform.js';
import { FileError } from '../src/files/file-error.js';
import { recordSchema } from '../src/files/record/schema.js';
import { recordFrom } from '../src/files/record/record.js';
import { sourceOf } from '../src/files/source.js';
import { narratorOf } from '../src/text/battle/log.js';
import { promptOf } from '../src/text/battle/prompts.js';
import { explainMismatch } from '../src/text/battle/refusals.js';
import { describeFileError } from '../src/text/file-errors.js';
import { runs } from './support/wide.js';

const RUNS = Number(process.env.BORDADA_GAMES ?? runs(300));
const ODD = [undefined, null, [], {}, '', 'Z', true, false, 0, -1, 0.5, 7, 99, 1e6, 1e300];

function* placesIn(value, path = []) {
  if (path.length > 0) yield { path, value };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, each] of Object.entries(value)) yield* placesIn(each, [...path, key]);
}

/** A record with one value changed: to something odd, or to what that key holds elsewhere, which most often passes. */
function damaged(name) {
  const text = readFileSync(`test/fixtures/records/format-1-${name}.json`, 'utf8');
  const places = [...placesIn(JSON.parse(text))].filter(
    ({ path }) => path[0] !== 'ruleset' || path.length < 3,
  );
  const kinds = new Map();
  for (const place of places) {
    const kind = place.path.slice(-2).join('.').replace(/\d+/g, '');
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind).push(place);
  }
  const one = (list) => fc.nat(list.length - 1).map((at) => list[at]);
  return fc
    .noBias(
      one([...kinds.values()]).chain((kind) =>
        fc.tuple(
          one(kind),
          fc.oneof(
            one(ODD),
            one(kind).map(({ value }) => value),
          ),
        ),
      ),
    )
    .map(([{ path }, value]) => ({
      path,
      value,
      make() {
        const data = JSON.parse(text);
        const parent = path.slice(0, -1).reduce((node, key) => node[key], data);
        if (value === undefined && Array.isArray(parent)) parent.splice(path.at(-1), 1);
        else parent[path.at(-1)] = value;
        return JSON.parse(JSON.stringify(data));
      },
    }));
}

const conforms = checkerOf(recordSchema);

function use(game) {
  const { record } = game;
  const narrator = narratorOf('en', record);
  const mismatch = verify(record);
  return JSON.stringify([
    ...story(screenOf({}), 'en', game, { file: null, reasons: true }),
    ...record.entries.map((_, at) => promptOf(narrator, battleAt(record, at + 1))),
    reportOf(record).length,
    mismatch && explainMismatch(narrator, record, mismatch),
  ]);
}

it.each(['chart', 'table', 'lucky', 'undone'])(
  'a damaged %s record is refused in words, or can be told, reported and verified',
  { timeout: 60_000 + 100 * RUNS },
  (name) => {
    const property = fc.property(damaged(name), ({ make }) => {
      const data = make();
      expect(conforms(data) === null).toBe(recordSchema.safeParse(data).success);
      try {
        expect(use(recordFrom(sourceOf(data)))).not.toMatch(/undefined|NaN|\{\{/);
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        expect(describeFileError(error, 'pt')).not.toMatch(/undefined|\{\{/);
      }
    });
    fc.assert(property, { numRuns: RUNS, endOnFailure: true });
  },
);
