import { writeRecord } from '../../src/files/record/record.js';
import { blue, red, table } from '../support/battle.js';
import { share } from '../support/player.js';
import { inEachBrowser, test, type Device } from './drivers/device.js';
import { engineScript, GAMES, recordInNode, SEED } from './same-record.js';
import { SCREENS } from './screens.js';
import { expect } from './support.js';

const RECORD = writeRecord(table([blue('A', 0, 0, { guns: '2H' }), red('B', 0, 0)]).game.record);

async function fireAtB(device: Device) {
  await device.tap('A', /^Port/, /^3–10/, 'Enter faces', '3', '4');
  await expectDamage(device);
}

async function expectDamage(device: Device) {
  const points = () =>
    [...document.querySelectorAll('.points-bar')].map((bar) => bar.getAttribute('aria-label'));
  await expect.poll(() => device.run(points)).toContainEqual(expect.stringMatching(/^32 of 36/));
}

async function exportedRecord(device: Device) {
  await device.tap('This game');
  return device.download('Export the record');
}

inEachBrowser(() => {
  test('every screen opens, and fits', async ({ newDevice }) => {
    const device = await newDevice();
    const state = () => ({
      headed: document.querySelector('main h2') !== null,
      loading: document.querySelector('main .loading') !== null,
      broken: document.body.innerText.includes('This screen has run aground'),
      tooWide: document.documentElement.scrollWidth > innerWidth,
    });
    for (const path of ['battle/solo', ...SCREENS]) {
      await device.open(`#/${path}`);
      await expect
        .poll(() => device.run(state), `#/${path}`)
        .toEqual({ headed: true, loading: false, broken: false, tooWide: false });
    }
  });

  test('a shot at the Table outlasts a reload', async ({ newDevice }) => {
    const device = await newDevice();
    await device.open('#/table');
    await device.upload('game.json', RECORD);
    await fireAtB(device);
    await device.reload();
    await expectDamage(device);
  });

  test('a page that is left while it reads the saved games does not block the next', async ({
    newDevice,
  }) => {
    const device = await newDevice();
    await device.open('#/battle/solo');
    await device.sees('Minerva');
    await device.run(
      () =>
        new Promise<void>((reading) => {
          const { getAll } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.getAll = function (...args) {
            const readOn = () => (this.count().onsuccess = readOn);
            readOn();
            reading();
            return getAll.apply(this, args);
          };
          location.hash = '#/table';
        }),
    );
    await device.open('#/battle/solo');
    await device.sees('Minerva');
  });

  test("players of a shared game hold the server's record, byte for byte", async ({ newDevice, baseURL }) => {
    const { game, tokens } = await share(baseURL, RECORD);
    const [firer, target] = [await newDevice(), await newDevice()];
    await firer.open(`#/shared/${game}/${tokens['side-1']}`);
    await target.open(`#/shared/${game}/${tokens['side-2']}`);
    await firer.sees('Red online');
    await fireAtB(firer);
    await expectDamage(target);
    await target.reload();
    const headers = { authorization: `Bearer ${tokens.watcher}` };
    const onServer = await (await fetch(`${baseURL}api/games/${game}/record`, { headers })).text();
    expect(onServer).toContain('"type":"fire"');
    expect([await exportedRecord(firer), await exportedRecord(target)]).toEqual([onServer, onServer]);
  });

  test('one seed gives the same record as in Node, byte for byte', async ({ newDevice }, testInfo) => {
    const device = await newDevice();
    await device.run(new Function(`${await engineScript()}; window.engine = engine;`));
    for (const [scenario, captains] of GAMES) {
      const play = (...game) => window.engine.recordOf(...game);
      const inBrowser = await device.run(play, scenario, captains.split(','), SEED);
      expect(inBrowser.split('\n'), scenario).toEqual(recordInNode(scenario, captains, testInfo.outputDir));
    }
  });
});
