import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findBrowser } from '../scripts/browser.js';
import { ensureBrowser } from '../scripts/install-browser.js';
import { node, run } from '../scripts/run.js';

vi.mock('../scripts/browser.js', () => ({ findBrowser: vi.fn() }));
vi.mock('../scripts/run.js', () => ({ node: vi.fn(), run: vi.fn() }));

/** A machine on which a browser appears once `cure` has been run. Returns the installers that were run. */
function machine(uid, cure) {
  const ran = [];
  vi.stubGlobal('process', Object.create(process, { getuid: { value: () => uid } }));
  run.mockImplementation((program, [verb]) => program === 'sh' || ran.push(`${program} ${verb}`) > 0);
  node.mockImplementation(() => ran.push('playwright') > 0);
  findBrowser.mockImplementation(() => (cure === null || ran.includes(cure) ? 'chromium' : undefined));
  return ran;
}

beforeEach(() => void vi.spyOn(console, 'log').mockReset().mockReturnValue());
afterEach(() => vi.unstubAllGlobals());

test.each([
  ['nothing, if there is a browser', 0, null, []],
  ["Debian's package, as root", 0, 'apt-get install', ['apt-get update', 'apt-get install']],
  ["Playwright's, if that fails", 0, 'playwright', ['apt-get update', 'apt-get install', 'playwright']],
  ["Playwright's, as any other user", 1000, 'playwright', ['playwright']],
])('it installs %s', (_, uid, cure, expected) => {
  const ran = machine(uid, cure);
  expect(ensureBrowser()).toBe('chromium');
  expect(ran).toEqual(expected);
  expect(console.log.mock.calls.length > 0).toBe(expected.length > 0);
});

test('if none can be had, it says what to do', () => {
  machine(1000, 'nothing');
  expect(ensureBrowser).toThrow('set CHROME_PATH');
});
