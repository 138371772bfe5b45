import { engineScript, GAMES, recordInNode, SEED } from './same-record.js';
import { expect, test } from './support.js';

// each-browser.spec.ts plays every game, in every browser.
test('one seed gives the same record, byte for byte, in Node and in Chromium', async ({ page }, testInfo) => {
  await page.addScriptTag({ content: await engineScript() });
  for (const [scenario, captains] of GAMES.slice(0, 2)) {
    const game = [scenario, captains.split(','), SEED];
    const inChromium = await page.evaluate((game) => window.engine.recordOf(...game), game);
    expect(inChromium.split('\n'), scenario).toEqual(recordInNode(scenario, captains, testInfo.outputDir));
  }
});
