import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { stubLocalStorage } from '../../../test/support/local-storage.js';
import { readBackup } from '../../files/backup.js';
import { recordFrom } from '../../files/record/record.js';
import { sourceOf } from '../../files/source.js';
import { EMPTY_FLEET } from '../../rules/fleet.js';
import { amend, DEFAULT_RULESET } from '../../rules/ruleset.js';

const SEAT = { game: 'g', mode: 'table', name: 'Tejo', seat: 'watcher', side: null };
const CLUB = amend({ ...DEFAULT_RULESET, name: 'Clube' }, { 'toHit.base': 6 });
const fleet = (name: string) => ({ ...EMPTY_FLEET, name });

async function newBrowser() {
  const storage = stubLocalStorage();
  const page = {
    ...(await import('./things.js')),
    ...(await import('../fleets/store.js')),
    ...(await import('../rulesets/store.js')),
    ...(await import('../ruleset-in-force.js')),
    ...(await import('../share/joined.js')),
  };
  return {
    ...page,
    storage,
    names: () =>
      page.fleets.all
        .get()
        .map((each) => each.fleet.name)
        .sort(),
    restore: (things) => page.restoreThings(things).map(({ outcome }) => outcome),
  };
}

afterEach(() => vi.unstubAllGlobals());

test('everything comes back as it was, twins too, and a second restore changes nothing', async () => {
  const old = await newBrowser();
  ['Tejo', 'Tejo', 'Douro'].forEach((name) => old.fleets.save(fleet(name)));
  old.addRuleset(CLUB);
  old.remember({ ...SEAT, tokens: { watcher: 'w' } });
  const things = old.storedThings();
  const wiped = await newBrowser();
  expect(new Set(wiped.restore(things))).toEqual(new Set(['restored']));
  expect(new Set(wiped.restore(things))).toEqual(new Set(['same']));
  expect([wiped.storedThings(), wiped.names()]).toEqual([things, ['Douro', 'Tejo', 'Tejo']]);
  expect(wiped.rulesetInForce.get()).toEqual(CLUB);
});

test('the newer of two copies stands, and what cannot be read replaces nothing', async () => {
  const page = await newBrowser();
  const { id, changed } = page.fleets.save(fleet('Here'));
  const copy = (data, later, kind = 'fleet') => [{ kind, id, changed: changed + later, data }];
  expect(page.restore(copy(fleet('Older'), -1))).toEqual(['newer']);
  expect(page.restore(copy({ ships: 7 }, 1))).toEqual(['unreadable']);
  expect(page.restore(copy({}, 1, 'campaign'))).toEqual(['unreadable']);
  expect(page.names()).toEqual(['Here']);
  expect(page.restore(copy(fleet('Newer'), 1))).toEqual(['restored']);
  expect(page.names()).toEqual(['Newer']);
});

test('what came to two devices by one link is not doubled', async () => {
  const one = await newBrowser();
  one.fleets.save(fleet('Tejo'));
  one.addRuleset(CLUB);
  const things = one.storedThings().map((thing) => ({ ...thing, changed: thing.changed + 1e6 }));
  const two = await newBrowser();
  two.fleets.save(fleet('Tejo'));
  two.addRuleset(CLUB);
  two.putInForce(null);
  two.restore(things);
  expect([two.names(), two.savedRulesets.all.get().length, two.rulesetInForce.get()]).toEqual([
    ['Tejo'],
    1,
    CLUB,
  ]);
});

test('a seat taken since keeps its token, and gains those that only the backup has', async () => {
  const page = await newBrowser();
  page.remember({ ...SEAT, tokens: { watcher: 'new' } });
  const data = { ...SEAT, visited: 1, tokens: { watcher: 'old', umpire: 'u' } };
  page.restore([{ kind: 'seat', id: 'g', changed: 1, data }]);
  expect(page.joinedGame('g').tokens).toEqual({ watcher: 'new', umpire: 'u' });
});

// It holds the things and one record of test/fixtures/version-1. Never rewrite it.
test('a backup of version 1 is restored whole', async () => {
  const { things, games } = readBackup(readFileSync('test/fixtures/backup-1.json'));
  const page = await newBrowser();
  expect(new Set(page.restore(things))).toEqual(new Set(['restored']));
  expect([page.names(), page.rulesetInForce.get().name]).toEqual([['Esquadra do Tejo'], 'Sextas à noite']);
  expect(page.joinedGames.get()).toMatchObject([{ name: 'Off the Berlengas', seat: 'side-1' }]);
  expect(games.map(({ record }) => recordFrom(sourceOf(record)).record.setup.mode)).toEqual(['table']);
});

test('full storage is reported', async () => {
  const page = await newBrowser();
  page.storage.room = 0;
  expect(page.restore([{ kind: 'fleet', id: 'a', changed: 1, data: fleet('Tejo') }])).toEqual(['notKept']);
});
