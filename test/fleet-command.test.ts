import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { bordada } from './support/command.js';
import { folderWith } from './support/folder.js';
import { asZip, roster } from './support/rosters.js';

const tejo = (extension: string) => resolve(`test/fixtures/fleets/tejo.${extension}`);
const json = (...args: string[]) => JSON.parse(bordada(['fleet', ...args, '--json']).stdout);

test.each(['ros', 'rosz', 'json'])('tejo.%s gives what is expected of it', (extension) => {
  expect(json(tejo(extension))).toMatchObject(JSON.parse(readFileSync(tejo('expected.json'), 'utf8')));
});

test('--out converts by the extension, and --json is itself a fleet', () => {
  const folder = folderWith();
  const fleet = json(tejo('rosz'));
  for (const [name, start] of [
    ['a.yaml', 'version'],
    ['a.json', '{'],
    ['a.CSV', '\ufeffName,'],
  ] as const) {
    expect(bordada(['fleet', tejo('rosz'), '--out', name], { cwd: folder }).status).toBe(0);
    expect(readFileSync(join(folder, name), 'utf8').slice(0, start.length)).toBe(start);
    expect(json(join(folder, name))).toEqual(fleet);
  }
  expect(JSON.parse(bordada(['fleet', '-', '--json'], { input: JSON.stringify(fleet) }).stdout)).toEqual(
    fleet,
  );
}, 60_000);

test('it lists what is not automated, in either language', () => {
  const input = 'ships: [{ class: brig, abilities: [Cochrane], notes: [Repaint] }]';
  expect(bordada(['fleet', '-'], { input }).stdout).toMatch(
    /Abilities +Cochrane[^]*Not automated[^]*Repaint[^]*false flag/,
  );
  expect(bordada(['fleet', tejo('ros'), '--lang', 'pt']).stdout).toContain(
    'Tritão · Fragata de 5.ª classe · 380 pts',
  );
});

test('--rules prices what the file does not, and warnings do not fail the run', () => {
  const cwd = folderWith({ 'rules.yaml': 'upgrades.lucky.cost: 5' });
  const input = 'limit: 90\nships: [{ name: "A\\e[2J", class: brig, upgrades: [lucky, grenades] }]';
  const { status, stdout } = bordada(['fleet', '-', '--rules', 'rules.yaml'], { cwd, input });
  expect(status).toBe(0);
  expect(stdout).toMatch(/115 of 90 pts[^]*25 pts over its limit[^]*has 2 upgrades; her size allows 1/);
  expect(stdout).not.toContain('\x1b');
});

test.each([
  [['other.csv'], /other.csv: .*another game, Moles/],
  [['other.csv', '--out', './other.csv'], /would write over/],
  [['missing.ros'], /missing.ros: cannot be read/],
  [[tejo('ros'), '--out', 'a.rosz'], /does not write them/],
  [[tejo('ros'), '--out', 'a.txt'], /must end in .yaml/],
])('%j ends with status 2 and the cause', (args, says) => {
  const cwd = folderWith({
    'other.csv': asZip(roster([], {}, { gameSystemId: 'x', gameSystemName: 'Moles' })),
  });
  expect(bordada(['fleet', ...args], { cwd })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(says),
  });
});
