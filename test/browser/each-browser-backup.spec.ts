import { readFileSync } from 'node:fs';
import { writeRecord } from '../../src/files/record/record.js';
import { blue, red, table } from '../support/battle.js';
import { share } from '../support/player.js';
import { inEachBrowser, test } from './drivers/device.js';
import { expect } from './support.js';

const RECORD = writeRecord(table([blue('Lebre', 0, 0), red('Corvo', 0, 0)]).game.record);

inEachBrowser(() => {
  test('save everything, wipe, restore: all is back', async ({ newDevice, baseURL }) => {
    const { game, tokens } = await share(baseURL, RECORD);
    const phone = await newDevice();
    for (const [text, shown] of [
      ['name: Tejo\nships: [{ name: Tritão, class: brig }]', 'Imported: 1 ship'],
      [readFileSync('src/files/scenarios/brig-duel.yaml', 'utf8'), 'Saved, and ready to play.'],
      [RECORD, 'Corvo'],
      ['name: Sextas\ntoHit.base: 6', 'Play by “Sextas”?'],
    ]) {
      await phone.open('#/backup');
      await phone.upload('ours.txt', text);
      await phone.sees(shown);
    }
    await phone.tap('Put in force');
    await phone.sees('In force: Sextas');
    await phone.open(`#/shared/${game}/${tokens['side-2']}`);
    await phone.sees('Red (you)');
    await phone.open('#/backup');
    const saved = await phone.download('Save everything');

    const wiped = await newDevice();
    await wiped.open('#/backup');
    await wiped.upload('backup.json', saved);
    await wiped.sees('1 fleet 1 ruleset 1 scenario 1 game 1 shared game');
    await wiped.reload();
    const again = await wiped.download('Save everything');
    expect({ ...JSON.parse(again), saved: 0 }).toEqual({ ...JSON.parse(saved), saved: 0 });
    await wiped.open('#/');
    await wiped.sees('Rules in force: Sextas');
    await wiped.tap(/Shared · Red/);
    await wiped.sees('Red (you)');
  });
});
