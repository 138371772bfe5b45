// A screen's style sheet stays loaded after the player has left it, so none of its rules may reach another screen.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const files = readdirSync('src/web', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(css|tsx)$/.test(path))
  .map((path) => ({
    path,
    // The sheet of links is a part of the shared screen that lives with the rest of sharing.
    screen: path === 'share/links-sheet.tsx' ? 'shared' : /^screens\/([^/]+)/.exec(path)?.[1],
    text: readFileSync(`src/web/${path}`, 'utf8').replace(/\/\*[^]*?\*\//g, ''),
  }));
const sheets = files.filter(({ path }) => path.endsWith('.css'));

function selectorsIn(css: string) {
  return [...css.matchAll(/([^{};]+)\{/g)]
    .map(([, list]) => list!.trim())
    .filter((list) => !/^(@|from\b|to\b|\d)/.test(list))
    .flatMap((list) => list.replace(/:(not|is)\([^()]*\)/g, '').split(','))
    .map((selector) => selector.trim());
}

const classesIn = (selector: string) => [...selector.matchAll(/\.([a-z][\w-]*)/g)].map(([, name]) => name!);

/** The classes that a style sheet styles, or that a component's markup gives out. */
function classesOf({ path, text }: (typeof files)[number]) {
  if (path.endsWith('.css')) return selectorsIn(text).flatMap(classesIn);
  return [...text.matchAll(/class=("[^"]*"|\{.*\})/g)].flatMap(([, value]) =>
    [...value!.matchAll(/(?<=["'` ])[a-z][\w-]*(?=["'` ])/g)].map(([name]) => name),
  );
}

const screens = [...new Set(sheets.flatMap(({ screen }) => screen ?? []))];

test.each(screens)('each rule of the %s screen names a class that only that screen has', (own) => {
  const foreign = new Set(files.filter(({ screen }) => screen !== own).flatMap(classesOf));
  const selectors = sheets.filter(({ screen }) => screen === own).flatMap(({ text }) => selectorsIn(text));
  expect(selectors).not.toEqual([]);
  expect(selectors.filter((selector) => classesIn(selector).every((name) => foreign.has(name)))).toEqual([]);
});

test('no two animations share a name', () => {
  const names = sheets.flatMap(({ text }) => text.match(/@keyframes \S+/g) ?? []);
  expect(names).toEqual([...new Set(names)]);
});
