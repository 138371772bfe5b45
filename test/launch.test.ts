import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/root.js';
import { bordada, commandEnv } from './support/command.js';
import { folderWith } from './support/folder.js';

const SHOT = ['shot', 'examples/stern-rake.yaml'];

function copyOfBuild() {
  const copy = folderWith();
  for (const path of ['bin', 'package.json', 'dist/cli'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  const folder = join(copy, 'dist', 'cli');
  const compiled = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.bin'));
  const shot = () =>
    spawnSync(process.execPath, [join(copy, 'bin', 'bordada.js'), ...SHOT], {
      cwd: ROOT,
      encoding: 'utf8',
      env: commandEnv(),
    });
  return { folder, compiled: compiled.map((file) => join(folder, file)), shot };
}

test.each([
  ['missing', (file) => rmSync(file)],
  ['not of this Node', (file) => writeFileSync(file, 'something else')],
])('the command says the same when its compiled code is %s', (_, spoil) => {
  const { compiled, shot } = copyOfBuild();
  expect(compiled).not.toEqual([]);
  for (const file of compiled) spoil(file);
  expect(shot()).toMatchObject({ status: 0, stderr: '', stdout: bordada(SHOT).stdout });
});

test('before a build, the command says how to build', () => {
  const { folder, shot } = copyOfBuild();
  rmSync(folder, { recursive: true });
  expect(shot()).toMatchObject({ status: 1, stderr: expect.stringContaining('npm run build') });
});
