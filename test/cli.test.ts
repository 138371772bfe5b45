import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { bordada, COMMAND, commandEnv } from './support/command.js';
import { folderWith } from './support/folder.js';

const RAKE = 'examples/stern-rake.yaml';
const ROLLED = 'examples/broadside.yaml';
const HOUSE = 'examples/rules/house.yaml';
const rake = readFileSync(RAKE, 'utf8');

const linesOf = ({ stdout }) => stdout.trimEnd().split('\n');
const situationsIn = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => join(folder, file));

async function running(args, start) {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: commandEnv() });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  start(child);
  const [status] = await once(child, 'close');
  return { status, stderr };
}

describe('shot', () => {
  it('prints a ruling as one line of JSON', () => {
    const { status, stdout } = bordada(['shot', RAKE, '--json']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^\{.*\}\n$/);
    expect(JSON.parse(stdout)).toEqual({
      fired: true,
      target: 'Furet',
      range: 3.25,
      band: 'effective',
      rake: 'stern',
      toHit: { light: 4, heavy: 4, carronade: 4 },
      hits: 2,
      criticals: 1,
      damage: { Furet: 10 },
      sunk: [],
      odds: { mean: expect.closeTo(9.6 + 0.4 * (11 / 6), 9), sink: expect.closeTo(0.097, 3) },
    });
  });

  it('explains a ruling to a person, with no colour in a pipe and no seed that was not used', () => {
    const { stdout } = bordada(['shot', RAKE]);
    for (const part of [/3\.25 UD/, /−1 .* assumed/, /\[1!\] \(0\)/, /3 × 3 = 9/, /█.*this shot/]) {
      expect(stdout).toMatch(part);
    }
    expect(stdout).not.toContain('\x1b');
    expect(stdout).not.toContain('--seed');
  });

  it.each(['en', 'pt'])('tells every example and worked case in %s, within 80 columns', (language) => {
    const files = [...situationsIn('examples'), ...situationsIn('test/fixtures/cases')];
    const run = bordada(['shot', ...files, '--lang', language, '--seed', '1']);
    expect([run.status, run.stderr]).toEqual([0, '']);
    expect(linesOf(run).filter((line) => line.startsWith('──'))).toHaveLength(files.length);
    expect(linesOf(run).filter((line) => line.length > 80 || /undefined|NaN|\{\{/.test(line))).toEqual([]);
  });

  it('shows a fresh seed that gives the same dice again', () => {
    const { stdout } = bordada(['shot', ROLLED]);
    expect(bordada(['shot', ROLLED, '--seed', /--seed (\w+)/.exec(stdout)[1]]).stdout).toBe(stdout);
  });

  it('goes on after a bad file, and rolls the same for a file wherever it is listed', () => {
    const run = bordada(['shot', ROLLED, 'missing.yaml', RAKE, ROLLED, '--json', '--seed', 'x']);
    const [first, , third, ...rest] = linesOf(run);
    expect([run.status, third, rest]).toEqual([2, first, []]);
    expect(run.stderr).toBe('bordada: missing.yaml: cannot be read: no such file or folder\n');
  });

  it('reads standard input, and plays by --rules', () => {
    const input = Buffer.from(`\ufeff${rake}`, 'utf16le');
    const run = bordada(['shot', '-', '--json', '--rules', HOUSE], { input });
    expect(JSON.parse(run.stdout).damage).toEqual({ Furet: 7 });
  });

  it('names the line of dice that do not fit', () => {
    const run = bordada(['shot', '-'], { input: rake.replace('[1, 0]', '[1]') });
    expect(run).toEqual({
      status: 2,
      stdout: '',
      stderr: 'bordada: standard input, line 9, dice.heavy: too few dice: 1 given, and 2 are rolled\n',
    });
  });

  it('keeps a name’s control characters from the terminal', () => {
    const input = rake.replaceAll('Furet', '"F\\e[2J\\x9b"');
    const runs = [
      bordada(['shot', '-'], { input }),
      bordada(['shot', '-', '--json'], { input }),
      bordada(['shot', '-'], { input: input.replace('x: 25', 'x: 20') }),
    ];
    for (const { stdout, stderr } of runs) expect(stdout + stderr).toContain('F\\u001b[2J\\u009b');
    for (const { stdout, stderr } of runs) expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}/u);
    expect(JSON.parse(runs[1].stdout).target).toBe('F\x1b[2J\x9b');
  });

  it('draws the ruling', () => {
    const svg = join(folderWith(), 'shot.svg');
    expect(bordada(['shot', RAKE, '--svg', svg]).status).toBe(0);
    expect(readFileSync(svg, 'utf8')).toMatch(/<svg.*Furet/s);
  });

  it('does not draw over a situation when --svg lacks its value', () => {
    const file = join(folderWith({ 'mine.yaml': rake }), 'mine.yaml');
    expect(bordada(['shot', '--svg', file, RAKE]).status).toBe(2);
    expect(readFileSync(file, 'utf8')).toBe(rake);
  });

  it('stops reading an endless input at the limit', async () => {
    const run = await running(['shot', '-'], ({ stdin }) => {
      const more = () => stdin.write('#'.repeat(65_536), (error) => error || more());
      stdin.on('error', () => {});
      more();
    });
    expect(run).toEqual({ status: 2, stderr: expect.stringContaining('limit of 5 MB') });
  });

  it('ends quietly when its reader goes away', async () => {
    const run = await running(['shot', ...Array(50).fill(RAKE)], ({ stdout }) => stdout.destroy());
    expect(run).toEqual({ status: 0, stderr: '' });
  });
});

describe('rules', () => {
  it('prints each value with its standing and its key', () => {
    const { stdout } = bordada(['rules', '--rules', HOUSE]);
    expect(stdout).toMatch(/ 5 +club +toHit\.base\n/);
    expect(stdout).toMatch(/×2 +house rule +multipliers\.sternRake\n/);
    expect(stdout).toMatch(/5th-rate +M +36 +12 +5 +45° +1L +2H-1L-1C +- +150\n/);
  });

  it('prints what each ability and ammunition does', () => {
    const input = 'abilities: { keen: { name: Keen, toHit: 1 } }\nbattle: [keen]';
    const { stdout } = bordada(['rules', '--rules', '-'], { input });
    expect(stdout).toMatch(/Keen +house rule +abilities\.keen\n +\+1 to hit\.\n/);
    expect(stdout).toMatch(/Chain shot +assumed +ammunition\.chain\n/);
    expect(stdout).toContain('The whole battle\n  Keen\n');
  });

  it('prints a ruleset file that reads back as the same rules', () => {
    const input = bordada(['rules', '--yaml', '--rules', HOUSE, '--lang', 'pt']).stdout;
    const again = JSON.parse(bordada(['rules', '--json', '--rules', '-'], { input }).stdout);
    expect(again).toEqual(JSON.parse(bordada(['rules', '--json', '--rules', HOUSE]).stdout));
    expect(again).toMatchObject({ values: { 'arcs.bow': 60 }, standings: { 'skill.regular': 'confirmed' } });
  });
});

describe('rules that contradict each other', () => {
  const bands = 'bands: { pointBlank: 12 }';
  const wind = 'rules: { wind: { backsUpTo: 7, veersFrom: 7 } }';
  const files = {
    'house.yaml': bands,
    'rake.yaml': rake,
    'windy.yaml': `${wind}\n${rake}`,
    'duel.yaml': `${wind}\n${readFileSync('src/files/scenarios/brig-duel.yaml', 'utf8')}`,
  };
  const HOUSE_WARNING =
    /^bordada: house.yaml: warning, at bands.pointBlank and bands.effective: .*12 UD.*10 UD/;

  it('are played as they are, with one warning for the file that brings each', () => {
    const args = ['shot', 'rake.yaml', 'windy.yaml', '--rules', 'house.yaml', '--json'];
    const result = bordada(args, { cwd: folderWith(files) });
    expect(result.status).toBe(0);
    expect(linesOf(result).map((line) => JSON.parse(line).band)).toEqual(['point-blank', 'point-blank']);
    expect(result.stderr.trimEnd().split('\n')).toEqual([
      expect.stringMatching(HOUSE_WARNING),
      expect.stringMatching(/^bordada: windy.yaml: warning, at wind.backsUpTo .* must be less than/),
    ]);
  });

  it('are pointed out by `rules`, and in a scenario', () => {
    const cwd = folderWith(files);
    expect(bordada(['rules', '--rules', 'house.yaml'], { cwd }).stderr).toMatch(HOUSE_WARNING);
    const args = ['simulate', 'duel.yaml', '--games', '1', '--captains', 'random', '--lang', 'pt'];
    expect(bordada(args, { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^bordada: duel.yaml: aviso, em wind.backsUpTo e wind.veersFrom/),
    });
  });
});

describe('the command line', () => {
  it('gives the version', () => {
    expect(bordada(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  });

  it.each([
    [[], {}, /^Usage:.*\n {2}rules .*Examples:/s],
    [['--help'], { LANG: 'pt_PT.UTF-8' }, /^Utilização:.*Exemplos:/s],
    [['shot', '--help', '--lang=EN'], { LC_ALL: 'pt_PT' }, /^Usage: bordada shot/],
    [['--lang', 'pt', 'help', 'rules'], {}, /^Utilização: bordada rules \[opções\]/],
  ])('helps for %j under %j', (args, env, expected) => {
    expect(bordada(args, { env })).toMatchObject({ status: 0, stdout: expect.stringMatching(expected) });
  });

  it('has a sample in its help that gets a ruling', () => {
    const [input] = /^ {2}ships:.*?\n\n/ms.exec(bordada(['shot', '--help']).stdout);
    expect(JSON.parse(bordada(['shot', '-', '--json'], { input }).stdout).rake).toBe('stern');
  });

  it.each([
    [['shto'], 'there is no command "shto"; did you mean shot?'],
    [['shot'], '<file> is missing'],
    [['shot', RAKE, '--jsno', '--lang', 'pt'], 'não existe a opção "--jsno"; queria dizer --json?'],
    [['shot', RAKE, '--seed'], '"--seed" needs a value'],
    [['rules', '--lang', 'fr'], '"--lang" cannot be "fr". Use pt or en.'],
    [['rules', '--json', '--yaml'], '"--yaml" cannot go with "--json"'],
    [['shot', 'examples'], 'examples: cannot be read: it is a directory'],
    [['shot', '-', '-'], 'it can be read only once'],
    [['shot', RAKE, '--rules', ROLLED], `${ROLLED}: this is a situation, and not a ruleset`],
    [['shot', RAKE, RAKE, '--svg', 'missing/a.svg'], '--svg draws one situation'],
    [['shot', RAKE, '--svg', 'missing/a.svg'], 'a.svg: cannot be written'],
  ])('answers %j with the cause and status 2', (args, cause) => {
    expect(bordada(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});
