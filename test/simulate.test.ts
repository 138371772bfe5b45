import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { progressBar } from '../src/cli/simulate/progress.js';
import { SCENARIO_FILES } from '../src/files/scenarios.js';
import { readScenario, simulate as simulateInLibrary } from '../src/index.js';
import { bordada, COMMAND, commandEnv } from './support/command.js';
import { folderWith } from './support/folder.js';
import { wide } from './support/wide.js';

const HOUSE = 'examples/rules/house.yaml';
const simulate = (line, options) => bordada(['simulate', ...line.split(' ')], options);
const json = (line, options) => JSON.parse(simulate(`${line} --json`, options).stdout);

describe('simulate', () => {
  it('prints the figures as the library gives them, and nothing else', () => {
    const { status, stdout, stderr } = simulate(
      'frigate-duel --games 10 --seed 3 --captains random,plain --json',
    );
    const figures = JSON.parse(stdout);
    expect([status, stderr]).toEqual([0, '']);
    expect(figures.wins[0] + figures.wins[1] + figures.draws).toBe(10);
    const same = simulateInLibrary(readScenario('frigate-duel'), {
      games: 10,
      seed: 3,
      captains: ['random', 'plain'],
    });
    expect(figures).toEqual({ ...same, games: 10, complete: true });
  });

  it('prints the same bytes for any number of workers', () => {
    const outputs = [1, 2, 3].map((workers) =>
      simulate(`skirmish --games 30 --seed 5 --against ${HOUSE} --json --workers ${workers}`),
    );
    expect(JSON.parse(outputs[0].stdout).against.games).toBe(30);
    expect(outputs).toEqual([outputs[0], outputs[0], outputs[0]]);
  });

  it('plays slices that add up to the whole', () => {
    const [whole, first, rest] = ['--games 9', '--games 3', '--from 3 --games 6'].map((slice) =>
      json(`brig-duel --seed 2 --captains plain,random ${slice}`),
    );
    const counts = ({ wins, draws, orders, ships }) => [
      ...wins,
      draws,
      orders,
      ...ships.map(({ dealt }) => dealt),
    ];
    expect(counts(first).map((count, at) => count + counts(rest)[at])).toEqual(counts(whole));
  });

  it('reports in words, in either language', () => {
    expect(simulate('convoy --games 4 --seed 1').stdout).toMatch(
      /^Convoy\n4 games.*Side: Blue.*Ships lost.*Damage a game/s,
    );
    expect(simulate(`convoy --games 4 --seed 1 --against ${HOUSE} --lang pt`).stdout).toMatch(
      /Regras B: Thursday nights.*Variação.*Lado: Azul/s,
    );
  });

  it('takes a file of three sides, and keeps its names from the terminal and the spreadsheet', () => {
    const input = readFileSync('examples/scenarios/three-flags.yaml', 'utf8')
      .replace('Heron', '"=SUM(A1)"')
      .replace('green', '"\\e[2J"');
    expect(json('- --games 3', { input }).wins).toHaveLength(3);
    const [csv, text] = ['- --games 3 --csv', '- --games 3'].map((line) => simulate(line, { input }).stdout);
    expect(csv).toMatch(/^rules,measure,subject,count,value,low,high\n.*ship-dealt,"?'=SUM\(A1\)/s);
    expect(csv + text).not.toContain('\x1b');
  });

  it('exits with 2 when a game is too long for a record, and still gives the figures', wide, () => {
    const ships = Array.from({ length: 80 }, (_, at) => ({
      id: String(at).padEnd(200, '帆'),
      side: at % 2 ? 'red' : 'blue',
      class: 'brig',
      x: 50 + 100 * at,
      y: 50,
      heading: 0,
      sails: 'anchored',
    }));
    const scenario = { name: 'Long', table: '40000 x 40000', wind: 'N', lastTurn: 200, ships };
    const cwd = folderWith({ 'long.json': JSON.stringify(scenario) });
    const { status, stdout, stderr } = simulate(
      'long.json --games 1 --seed 1 --captains random --record out --json',
      { cwd },
    );
    expect(stderr).toContain('game-000000.json is not written');
    expect([status, JSON.parse(stdout).games, readdirSync(join(cwd, 'out'))]).toEqual([2, 1, []]);
  });

  it('writes a record of each game, which verifies', () => {
    const cwd = folderWith({ 'mine.yaml': SCENARIO_FILES['brig-duel'], 'house.yaml': 'striking: false' });
    simulate('mine.yaml --games 2 --from 9 --record out/games --against house.yaml --workers 2', { cwd });
    const files = readdirSync(join(cwd, 'out/games')).sort();
    expect(files).toEqual([
      'game-000009-against.json',
      'game-000009.json',
      'game-000010-against.json',
      'game-000010.json',
    ]);
    const { status, stdout } = bordada(['replay', '--verify', ...files], { cwd: join(cwd, 'out/games') });
    expect([status, stdout.match(/orders match the rules/g).length]).toEqual([0, 4]);
  });

  it.skipIf(process.platform === 'win32')('reports the games so far on Ctrl-C', async () => {
    const folder = folderWith();
    const line = 'brig-duel --seed 4 --json';
    const child = spawn(
      process.execPath,
      [COMMAND, 'simulate', ...line.split(' '), '--games', '100000000', '--record', folder],
      { env: commandEnv() },
    );
    onTestFinished(() => child.kill('SIGKILL'));
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (output[stream] += chunk));
    await vi.waitUntil(() => existsSync(join(folder, 'game-000005.json')), 50_000);
    child.kill('SIGINT');
    expect((await once(child, 'close'))[0]).toBe(130);
    const partial = JSON.parse(output.stdout);
    expect(partial).toEqual({ ...json(`${line} --games ${partial.games}`), complete: false });
    expect(readdirSync(folder)).toHaveLength(partial.games);
    expect(output.stderr).toContain(`--seed 4 --from ${partial.games} `);
  });

  it.each([
    ['skirmsh', 'did you mean skirmish?'],
    ['missing.yaml', 'no such file'],
    ['examples/mortar.yaml', 'this is a situation, and not a scenario'],
    ['skirmish --games 0', 'a whole number from 1'],
    ['skirmish --captains plain,nelson', 'The captains are: random, plain'],
    ['skirmish --captains plain,plain,plain', 'has 2 sides'],
    ['skirmish --json --csv', 'cannot go with'],
    ['skirmish --record package.json', 'not a folder'],
  ])('refuses %s', (line, message) => {
    expect(simulate(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  it.each([true, false])('draws a bar only on a terminal (%s)', (isTTY) => {
    vi.stubEnv('TERM', 'xterm');
    onTestFinished(() => vi.unstubAllEnvs());
    let written = '';
    const bar = progressBar('en', 200, { isTTY, columns: 36, write: (text) => (written += text) });
    bar.show(50);
    bar.wipe();
    expect(written).toBe(isTTY ? '\r\x1b[K█████░░░░░░░░░░░░░░░ 50/200 games, \r\x1b[K' : '');
  });
});

describe('replay', () => {
  const record = () => {
    const cwd = folderWith();
    simulate('brig-duel --games 1 --seed 1 --record .', { cwd });
    return readFileSync(join(cwd, 'game-000000.json'), 'utf8');
  };

  it('tells a record, with reasons on request', () => {
    const file = 'test/fixtures/records/format-1-chart.json';
    const { status, stdout } = bordada(['replay', file]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Blue: Andorinha.*\nTurn 5 of 5.*Victory for Red.*Battle report/s);
    expect(stdout).not.toContain('(assumed)');
    expect(bordada(['replay', file, '--reasons']).stdout).toContain('(assumed)');
    expect(
      bordada(['replay', 'test/fixtures/records/format-1-undone.json', '--lang', 'pt']).stdout,
    ).toContain('ainda não terminou');
  });

  it('exits with 1 at the first order that does not match, and with 2 for a file that cannot be read', () => {
    const text = record();
    const data = JSON.parse(text);
    const at = data.entries.findIndex(({ events }) => events.some(({ type }) => type === 'damaged'));
    data.entries[at].events.find(({ type }) => type === 'damaged').left++;
    const cwd = folderWith({
      'good.json': text,
      'forged.json': JSON.stringify(data),
      'cut.json': text.slice(0, -100),
    });
    const verify = (...files) => bordada(['replay', '--verify', ...files], { cwd });
    expect(verify('forged.json')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`forged.json: .* ${at + 1}\\b`),
    });
    expect(verify('cut.json', 'forged.json', 'good.json')).toEqual({
      status: 2,
      stdout: expect.stringMatching(/^good.json: all \d+ orders/),
      stderr: expect.stringMatching(/cut.json, line \d+: the file is cut short/),
    });
  });
});
