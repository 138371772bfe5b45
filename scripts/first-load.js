import { gzipSync } from 'node:zlib';

export const FIRST_LOAD_KB = 150;

/**
 * The gzipped kB of all that a Playwright page fetches, lazy chunks too, until the network falls quiet.
 * The service worker's copy for use offline is not counted: it starts after the page has loaded.
 * @param {import('@playwright/test').Page} page
 * @param {string} url
 */
export async function firstLoad(page, url) {
  const bodies = [];
  page.on('response', (response) => {
    if (response.ok() && response.url().startsWith('http')) bodies.push(response.body());
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  return (await Promise.all(bodies)).reduce((bytes, body) => bytes + gzipSync(body).length, 0) / 1000;
}
