import { FIRST_LOAD_KB, firstLoad } from '../scripts/first-load.js';
import { withPage } from './browser.js';
import { report } from './report.js';

await withPage(async (browser, url) => {
  const value = await firstLoad(await browser.newPage(), url);
  report("The page's first load, gzipped", { value, unit: 'kB' }, { atMost: FIRST_LOAD_KB });
});
