import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../scripts/oldest-browsers.js';
import { ROOT } from '../scripts/root.js';
import { built } from './support/command.js';
import { laterFeatures } from './support/web-features.js';

await built('web');

/** The page works without these. Add a feature only if that is true of it. */
const OPTIONAL = [
  // Used only after a check that they exist.
  'Error.captureStackTrace',
  'navigator.wakeLock',
  '.moveBefore()',
  // Finer printing.
  '@page',
  'size',
  'print-color-adjust',
  'orphans',
  'widows',
  'break-after',
  // Finer or faster drawing.
  'text-wrap',
  'content-visibility',
  'contain-intrinsic-size',
  // The build adds the prefixed form.
  'user-select',
];
const isOptional = (feature: string) => /^:?-/.test(feature) || OPTIONAL.includes(feature.split(': ')[0]);

test('the built page needs nothing that the oldest browsers lack', () => {
  const folder = join(ROOT, 'dist', 'web');
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(js|css)$/.test(file));
  const needed = files.flatMap((file) =>
    [...laterFeatures(file, readFileSync(join(folder, file), 'utf8'), OLDEST_BROWSERS)]
      .filter(([feature]) => !isOptional(feature))
      .map(([feature, versions]) => `${feature} in ${file} needs ${versions}`),
  );
  expect(files.length).toBeGreaterThan(10);
  expect(needed).toEqual([]);
});

test('later features are found in styles and in scripts', () => {
  const found = (file, text) => [...laterFeatures(file, text, OLDEST_BROWSERS).keys()];
  expect(found('a.css', 'a:popover-open{color:light-dark(red,blue);margin:0}')).toEqual([
    ':popover-open',
    'light-dark()',
  ]);
  expect(found('a.js', 'Object.groupBy(a.map(f)),URL.canParse(b),c.showPopover()')).toEqual([
    'Object.groupBy',
    'URL.canParse',
    '.showPopover()',
  ]);
});

test('the manual states the oldest browsers', () => {
  const manual = readFileSync(join(ROOT, 'docs', 'hosting.md'), 'utf8');
  for (const [browser, version] of Object.entries(OLDEST_BROWSERS))
    expect(manual).toMatch(new RegExp(`^\\| ${browser}[^|]*\\| ${version} `, 'im'));
});
