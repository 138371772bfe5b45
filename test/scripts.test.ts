import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findBrowser, findTestBrowser } from '../scripts/browser.js';
import { isInRange, needsInstall } from '../scripts/install.js';
import { MANIFEST, ROOT } from '../scripts/root.js';
import { digestOfSources, staleParts, stamp } from '../scripts/stamp.js';
import { folderWith } from './support/folder.js';

describe('the layers', () => {
  const check = (files) =>
    spawnSync(process.execPath, [join(ROOT, 'scripts', 'layers.js')], {
      cwd: folderWith(files),
      encoding: 'utf8',
    });

  test('each kind of wrong import is named, and no right one', () => {
    const { status, stdout } = check({
      'src/cli/main.ts': "import 'node:fs'; import '../server/server.js'; import '../dice/dice.js';",
      'src/server/server.ts': 'export type Server = 1;',
      'src/dice/dice.ts': "import '../geometry/point.js';",
      'src/dice/dice.test.ts': "import 'node:fs'; import '../../test/help.js';",
      'src/geometry/point.ts': 'export {};',
      'src/rules/up.ts': "import type { Server } from '../server/server.js'; export type Up = Server;",
      'src/text/one.ts': "import './two.js';",
      'src/text/two.ts': "import './one.js';",
      'src/web/page.tsx': "import 'node:fs'; import '../../test/help.js'; import './missing.js';",
      'src/stray/stray.ts': "import '../dice/dice.js';",
      'src/index.ts': "import './cli/main.js';",
      'test/help.ts': 'export {};',
    });
    const errors = [...stdout.matchAll(/([a-z-]+)\S*: \S*?(src\/[\w./]+)/g)].map(
      ([, rule, file]) => `${file} ${rule}`,
    );
    expect(errors.sort()).toEqual([
      'src/dice/dice.ts dice-imports-downward',
      'src/index.ts library-imports-downward',
      'src/rules/up.ts rules-imports-downward',
      'src/stray/stray.ts every-folder-has-a-layer',
      'src/text/one.ts no-cycle',
      'src/text/two.ts no-cycle',
      'src/web/page.tsx every-import-resolves',
      'src/web/page.tsx node-only-in-cli-and-server',
      'src/web/page.tsx source-imports-no-tests',
    ]);
    expect(status).toBe(1);
  });

  test('a check of no files fails', () => {
    expect(check({ 'src/notes.txt': '' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not checked'),
    });
  });
});

describe('installing', () => {
  const lock = (packages) => JSON.stringify({ packages });
  const [vite, zod] = [{ 'node_modules/vite': { version: '8' } }, { 'node_modules/zod': { version: '4' } }];
  const wanted = {
    'package-lock.json': lock({
      '': {},
      ...vite,
      ...zod,
      'node_modules/fsevents': { version: '2', optional: true },
    }),
  };
  const having = (packages) => folderWith({ ...wanted, 'node_modules/.package-lock.json': lock(packages) });

  test('is needed on a fresh clone, after a partial install and when the lockfile has changed', () => {
    expect(needsInstall(folderWith(wanted))).toBe(true);
    expect(needsInstall(having(zod))).toBe(true);
    expect(needsInstall(having({ ...vite, 'node_modules/zod': { version: '3' } }))).toBe(true);
  });

  test('is not needed when all is there but what is meant for other systems', () => {
    expect(needsInstall(having({ ...vite, ...zod }))).toBe(false);
  });

  test('is needed when an earlier install left out the binary for this system', () => {
    const binary = (os) => ({ version: '1', optional: true, os: [os], cpu: [process.arch] });
    const bundler = {
      'node_modules/bundler': { version: '1', optionalDependencies: { ours: '1', other: '1' } },
    };
    const ours = { 'node_modules/ours': binary(process.platform) };
    const after = (installed) =>
      folderWith({
        'package-lock.json': lock({ ...bundler, ...ours, 'node_modules/other': binary('plan9') }),
        'node_modules/.package-lock.json': lock(installed),
      });
    expect(needsInstall(after(bundler))).toBe(true);
    expect(needsInstall(after({ ...bundler, ...ours }))).toBe(false);
  });

  test('admits the versions of Node that the bundler admits', () => {
    const { engines } = JSON.parse(readFileSync(join(ROOT, 'node_modules/vite/package.json'), 'utf8'));
    expect(MANIFEST.engines.node).toBe(engines.node);
    const versions = ['18.20.0', '20.9.0', '20.19.0', '21.7.0', '22.2.0', '22.11.0', '22.12.0', '24.0.0'];
    expect(versions.filter((each) => isInRange(each, engines.node))).toEqual([
      '20.19.0',
      '22.12.0',
      '24.0.0',
    ]);
  });

  test('is refused on another Node, before anything is installed or built', () => {
    const pretend = `Object.defineProperty(process.versions, 'node', { value: '22.11.0' })`;
    const start = ['--import', `data:text/javascript,${pretend}`, join(ROOT, 'scripts', 'start.js')];
    const { status, stderr } = spawnSync(process.execPath, start, { encoding: 'utf8' });
    expect([status, stderr.split('\n')[0]]).toEqual([
      1,
      'Bordada needs Node 20.19 or a later 20, or Node 22.12 or later. This is Node 22.11.0.',
    ]);
  });

  test('never touches a linked node_modules', () => {
    const folder = folderWith(wanted);
    symlinkSync(folderWith(), join(folder, 'node_modules'), 'junction');
    expect(needsInstall(folder)).toBe(false);
  });
});

describe('a build for the tests', () => {
  const edit = (path) => (root) => writeFileSync(join(root, path), 'changed');

  test.each([
    ['nothing', () => undefined, []],
    ['a test', edit('src/dice.test.ts'), []],
    ['a source', edit('src/dice.ts'), ['web', 'cli']],
    ['the list of sources', edit('src/new.css'), ['web', 'cli']],
    ['the lockfile', edit('package-lock.json'), ['web', 'cli']],
    ['a built file', edit('dist/web/index.html'), ['web']],
    ['the list of built files', (root) => rmSync(join(root, 'dist/cli'), { recursive: true }), ['cli']],
  ])('after a change to %s, is made again only where it is stale', (_, change, stale) => {
    const root = folderWith({ 'src/dice.ts': '', 'dist/web/index.html': '', 'dist/cli/main.cjs': '' });
    expect(staleParts(['web', 'cli'], root)).toEqual(['web', 'cli']);
    for (const part of ['web', 'cli']) stamp(part, digestOfSources(root), root);
    change(root);
    expect(staleParts(['web', 'cli'], root)).toEqual(stale);
  });
});

describe('the browser', () => {
  const name = process.platform === 'win32' ? 'chrome.exe' : 'chrome';

  test('is the one that CHROME_PATH names, else one on the PATH', () => {
    const folder = folderWith({ [name]: '', mine: '' });
    for (const file of [name, 'mine']) chmodSync(join(folder, file), 0o755);
    expect(findBrowser({ PATH: folder })).toBe(join(folder, name));
    expect(findBrowser({ PATH: folder, CHROME_PATH: join(folder, 'mine') })).toBe(join(folder, 'mine'));
  });

  test('of the tests is the headless shell, if there is one and CHROME_PATH names no other', () => {
    const shell = name.replace('chrome', 'chrome-headless-shell');
    const PATH = folderWith({ [name]: '', [shell]: '' });
    for (const file of [name, shell]) chmodSync(join(PATH, file), 0o755);
    expect(findTestBrowser({ PATH })).toBe(join(PATH, shell));
    expect(findTestBrowser({ PATH, CHROME_PATH: join(PATH, name) })).toBe(join(PATH, name));
  });

  test('a CHROME_PATH that names no program is an error', () => {
    expect(() => findBrowser({ CHROME_PATH: folderWith() })).toThrow('is not a program');
  });
});
