import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { MANIFEST, ROOT, toolPath } from '../scripts/root.js';
import { npmCommand } from '../scripts/run.js';
import { startServing } from '../scripts/serving.js';
import { wide } from './support/wide.js';

const UNTRACKED = ['.git', ...readFileSync(join(ROOT, '.gitignore'), 'utf8').split(/\r?\n/)];
const EXAMPLE = 'node_modules/bordada/examples/stern-rake.yaml';

const folder = join(tmpdir(), `bordada package ${randomUUID()}`);
const user = join(folder, 'user');
const installed = join(user, 'node_modules', 'bordada');

function run(program, args, cwd = user) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  expect(status, `${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const bordada = (...args) => run(...npmCommand(['exec', '--no', '--', 'bordada', ...args]));

// Packing builds, so it is done in a copy: the checkout's dist/ may be in use.
beforeAll(() => {
  const copy = join(folder, 'copy');
  for (const entry of readdirSync(ROOT).filter((name) => !UNTRACKED.includes(name))) {
    cpSync(join(ROOT, entry), join(copy, entry), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  run(...npmCommand(['pack', '--ignore-scripts=false', '--pack-destination', folder]), copy);
  mkdirSync(user);
  writeFileSync(join(user, 'package.json'), '{ "type": "module" }');
  const tarball = join(folder, `bordada-${MANIFEST.version}.tgz`);
  run(...npmCommand(['install', '--prefer-offline', '--no-audit', '--no-fund', tarball]));
}, 600_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('it holds the build and the licences of what is bundled, and no source', wide, () => {
  const files = readdirSync(installed, { recursive: true });
  expect(files).toContain('LICENSE');
  expect(files).toContain(join('schemas', 'record.schema.json'));
  expect(files.filter((file) => /(?<!\.d)\.tsx?$/.test(file))).toEqual([]);
  for (const [part, bundled] of [
    ['.', 'yaml'],
    ['cli', 'commander'],
    ['web', 'preact'],
  ]) {
    expect(readFileSync(join(installed, 'dist', part, 'licences.md'), 'utf8')).toContain(`## ${bundled} `);
  }
});

test('the command rules on a shot', wide, () => {
  expect(bordada('--version').trim()).toBe(MANIFEST.version);
  expect(bordada('shot', EXAMPLE, '--lang', 'en')).toContain('Minerva');
});

test('the command serves the page', wide, async () => {
  const server = await startServing([join(installed, MANIFEST.bin.bordada), 'serve', '--port', '0'], {
    cwd: user,
  });
  onTestFinished(() => server.stop());
  expect(await (await fetch(server.url)).text()).toBe(
    readFileSync(join(installed, 'dist/web/index.html'), 'utf8'),
  );
});

test('the library is typed, and rules as the command does', { ...wide, timeout: 180_000 }, () => {
  const program = `
    import { oddsOf, readSituation, ruleOn, type Ruling, type Situation } from 'bordada';

    const situation: Situation = readSituation(${JSON.stringify(readFileSync(join(user, EXAMPLE), 'utf8'))});
    const ruling: Ruling = ruleOn(situation);
    // @ts-expect-error A mean is a number, and \`any\` would pass.
    const mean: string | undefined = oddsOf(situation)?.mean;
    console.log(JSON.stringify({ ruling, mean }));
  `;
  writeFileSync(join(user, 'use.ts'), program);
  // The declarations are checked too, so one that imports a package that is not installed fails here.
  run(process.execPath, [
    toolPath('typescript', 'tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--skipLibCheck',
    'false',
    'use.ts',
  ]);
  const { ruling, mean } = JSON.parse(run(process.execPath, ['use.js']));
  expect(ruling).toEqual(JSON.parse(bordada('shot', EXAMPLE, '--json')));
  expect(mean).toBeGreaterThan(0);
});
