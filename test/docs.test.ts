import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const MANUAL = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file.replaceAll('\\', '/')}`);

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

const linksOf = (page: string) =>
  [...proseOf(page).matchAll(/(?:\]\(|<img src=")([^)"\s]+)/g)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link));

/** As GitHub makes them of the headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string) {
  const [path, anchor] = decodeURI(link).split('#');
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

test.each(['README.md', 'CONTRIBUTING.md', ...MANUAL])(
  'every link in %s leads to a file, and to a heading in it',
  (page) => {
    expect(linksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
  },
);

test('the README leads to every page of the manual', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(MANUAL));
});
