import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stubLocalStorage } from '../../../test/support/local-storage.js';
import { makeFleetShip } from '../../rules/fleet-ship.js';
import { EMPTY_FLEET } from '../../rules/fleet.js';
import { DEFAULT_RULESET } from '../../rules/ruleset.js';

const fleet = (name: string) => ({
  ...EMPTY_FLEET,
  name,
  ships: [makeFleetShip(DEFAULT_RULESET.rules, { class: 'brig' })],
});

let storage: ReturnType<typeof stubLocalStorage>;

beforeEach(() => {
  storage = stubLocalStorage();
});
afterEach(() => vi.unstubAllGlobals());

function openTab() {
  vi.resetModules();
  return import('./store.js');
}

const names = (tab: Awaited<ReturnType<typeof openTab>>) =>
  tab.fleets.all.get().map((each) => each.fleet.name);

test('fleets are saved, deleted and put back', async () => {
  const tab = await openTab();
  const { id } = tab.saveFleet(fleet('Tejo'));
  tab.saveFleet(fleet('Douro'));
  const deleted = tab.deleteFleet(id)!;
  expect(names(await openTab())).toEqual(['Douro']);
  tab.saveFleet(deleted.fleet, id);
  expect((await openTab()).findFleet(id)?.fleet).toEqual(fleet('Tejo'));
});

test('two tabs keep each other’s fleets and changes, and hear of them', async () => {
  const [one, two] = [await openTab(), await openTab()];
  const { id } = one.saveFleet(fleet('Tejo'));
  two.saveFleet(fleet('Douro'));
  two.saveFleet({ ...two.findFleet(id).fleet, limit: 500 }, id);
  one.saveFleet({ ...one.findFleet(id).fleet, nation: 'spain' }, id);
  const late = two.saveFleet(fleet('Sado'));
  expect(names(one)).not.toContain('Sado');
  storage.tell(`bordada.fleet.${late.id}.v1`);
  expect(names(one).sort()).toEqual(['Douro', 'Sado', 'Tejo']);
  expect(two.findFleet(id)?.fleet).toMatchObject({ limit: 500, nation: 'spain' });
});

test('full storage is reported, and the fleet is kept once there is room', async () => {
  storage.room = 1;
  const tab = await openTab();
  const first = tab.saveFleet(fleet('Tejo'));
  const second = tab.saveFleet(fleet('Douro'));
  expect([first.kept, second.kept, names(tab)]).toEqual([true, false, ['Douro', 'Tejo']]);
  tab.deleteFleet(first.id);
  expect((await openTab()).findFleet(second.id)?.kept).toBe(true);
});

test('with storage blocked, fleets last as long as the tab', async () => {
  vi.stubGlobal('localStorage', undefined);
  const tab = await openTab();
  const { id, kept } = tab.saveFleet(fleet('Tejo'));
  expect([kept, tab.deleteFleet(id)?.fleet.name, names(tab)]).toEqual([false, 'Tejo', []]);
});

test('what is damaged, or of a later version, is passed over and left alone', async () => {
  const { items } = storage;
  items.set('bordada.fleet.a.v1', '{"fleet":{"name":"x","nation":"","notes":[],"extraCost":0,"ships":[{}]}}');
  items.set('bordada.fleet.b.v1', '{');
  items.set('bordada.fleet.c.v2', JSON.stringify({ changed: 1, fleet: fleet('Later') }));
  const tab = await openTab();
  tab.saveFleet(fleet('Tejo'));
  expect([names(tab), items.size]).toEqual([['Tejo'], 4]);
});
