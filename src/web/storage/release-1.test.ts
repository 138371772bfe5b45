import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { stubLocalStorage } from '../../../test/support/local-storage.js';
import { amend, differences } from '../../rules/ruleset.js';
import { packRuleset } from '../rulesets/stored.js';

const RULESETS = 'bordada.rulesets.v1';
const SHARED = 'bordada.shared.v1';
const sextas = { id: 1, name: 'Sextas', values: { 'toHit.longRange': -2 }, confirmed: [] };
const clube = { id: 2, name: 'Clube', values: { striking: false }, confirmed: [] };
const seat = { game: 'g', mode: 'table', name: 'Tejo', seat: 'umpire', side: null, visited: 5 };
const RELEASED = {
  [RULESETS]: JSON.stringify({ inForce: 2, rulesets: [sextas, clube] }),
  [SHARED]: JSON.stringify([{ ...seat, tokens: { umpire: 'first' } }]),
  'bordada.settings.v1': '{"theme":"dark"}',
  'bordada.lessons.v1': 'sailing raking',
  'bordada.pace.v1': 'fast',
};

async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import('../rulesets/store.js')),
    ...(await import('../ruleset-in-force.js')),
    ...(await import('../share/joined.js')),
    ...(await import('../settings.js')),
    ...(await import('../screens/lessons/finished.js')),
    ...(await import('../screens/battle/replay/pace.js')),
  };
  return {
    ...tab,
    names: () =>
      tab.savedRulesets.all
        .get()
        .map(({ ruleset }) => ruleset.name)
        .sort(),
  };
}

afterEach(() => vi.unstubAllGlobals());

test.each([Infinity, 0])(
  'all that the first release stored opens, with room for %d more keys',
  async (room) => {
    stubLocalStorage(RELEASED).room = room;
    const tab = await openTab();
    expect([tab.names(), tab.rulesetInForce.get().name]).toEqual([['Clube', 'Sextas'], 'Clube']);
    expect(tab.joinedGames.get()).toMatchObject([{ ...seat, tokens: { umpire: 'first' } }]);
    expect([tab.settings.get().theme, tab.pace.get()]).toEqual(['dark', 'fast']);
    expect(tab.finished.get()).toEqual(new Set(['sailing', 'raking']));
  },
);

test('a real browser of the first release opens whole', async () => {
  const sample = JSON.parse(readFileSync('test/fixtures/version-1/local-storage.json', 'utf8'));
  stubLocalStorage(sample);
  const tab = await openTab();
  const [{ fleets }, { scenarios }] = [
    await import('../fleets/store.js'),
    await import('../scenarios/store.js'),
  ];
  const [ruleset] = JSON.parse(sample[RULESETS]).rulesets;
  expect(packRuleset(tab.rulesetInForce.get())).toMatchObject({
    name: ruleset.name,
    values: ruleset.values,
    confirmed: ruleset.confirmed,
  });
  expect(tab.joinedGames.get()).toEqual(JSON.parse(sample[SHARED]));
  expect([fleets.all.get()[0].fleet.name, scenarios.all.get()[0].scenario.setup.name]).toEqual([
    'Esquadra do Tejo',
    'Saída da barra',
  ]);
});

test('its keys are never written, and what is deleted here stays deleted', async () => {
  const { items } = stubLocalStorage(RELEASED);
  const tab = await openTab();
  tab.removeRuleset(tab.idInForce.get()!);
  tab.forget('g');
  tab.changeSettings({ theme: 'light' });
  const later = await openTab();
  expect([later.names(), later.joinedGames.get(), later.settings.get().theme]).toEqual([
    ['Sextas'],
    [],
    'light',
  ]);
  expect(Object.fromEntries(items)).toMatchObject(RELEASED);
});

test('what its page changes later is joined to what was changed here', async () => {
  const { items, tell } = stubLocalStorage(RELEASED);
  const tab = await openTab();
  tab.replaceRuleset(tab.idInForce.get()!, amend(tab.rulesetInForce.get(), { 'toHit.base': 6 }));
  tab.remember({ ...seat, tokens: { umpire: 'second' } });
  const edited = { ...clube, values: { ...clube.values, sight: false } };
  items.set(
    RULESETS,
    JSON.stringify({ inForce: 2, rulesets: [edited, { ...sextas, id: 3, name: 'Novas' }] }),
  );
  items.set(SHARED, JSON.stringify([{ ...seat, visited: 9, tokens: { umpire: 'first' } }]));
  [RULESETS, SHARED].forEach(tell);
  expect(tab.names()).toEqual(['Clube', 'Novas']);
  expect(differences(tab.rulesetInForce.get())).toEqual({ 'toHit.base': 6, striking: false, sight: false });
  expect(tab.joinedGame('g')?.tokens).toEqual({ umpire: 'second' });
});

test.each(['', '{', 'null', '[]', '{"rulesets":7}', '{"inForce":1,"rulesets":[null]}'])(
  '%j is reported as damaged, and left as it is',
  async (text) => {
    const { items } = stubLocalStorage({ [RULESETS]: text });
    await openTab();
    const tab = await openTab();
    expect([tab.storageTrouble.get(), tab.names(), items.get(RULESETS)]).toEqual(['damaged', [], text]);
  },
);
