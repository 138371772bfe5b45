import type { Page } from '@playwright/test';
import { prompt } from './chart.js';
import { DESKTOP, expect, expectAccessible, PHONE, test, wideIf } from './support.js';
import { afterDoubleTapTime, doubleTap } from './taps.js';

const instruction = (page: Page) => page.locator('.lesson-instruction');
const primary = (page: Page) => page.locator('.panel-foot .primary');

/** Does what the instruction says and nothing else: turns as far as told, and presses each control that is quoted. */
async function obey(page: Page) {
  const told = (await instruction(page).textContent())!;
  const degrees = /(\d+)°/.exec(told)?.[1];
  if (degrees) await page.locator('.slider-row').getByRole('slider').fill(degrees);
  for (const [, label] of told.matchAll(/[“«](.+?)[”»]/g)) {
    const controls = page.locator('.panel button:not([aria-disabled=true])');
    const control = controls.filter({ hasText: new RegExp(`^${label}`) }).first();
    await expect(control).toBeInViewport({ ratio: 0.9 });
    await control.click();
  }
  await expect(instruction(page)).not.toHaveText(told);
}

async function finish(page: Page) {
  await expect(instruction(page)).toBeVisible();
  while (await instruction(page).isVisible()) {
    await expect(instruction(page)).toBeInViewport();
    await expect(instruction(page)).not.toHaveClass(/mistaken/);
    await obey(page);
  }
}

for (const [size, use, wellDone, tally] of [
  [
    'a phone, in Portuguese',
    { ...PHONE, locale: 'pt-PT', colorScheme: 'dark' },
    /^Muito bem/,
    'Concluídas: 11 de 11',
  ],
  ['a desktop, in English', { ...DESKTOP, colorScheme: 'light' }, /^Well done/, '11 of 11 finished'],
] as const) {
  test.describe(`on ${size}`, wideIf(size.includes('desktop')), () => {
    test.use(use);

    test('every lesson is finished by following its instructions', async ({ page }) => {
      test.slow();
      await page.goto('/#/lessons');
      await expect(page.locator('.lesson-card')).toHaveCount(11);
      await expectAccessible(page);
      await page.locator('.lessons .primary').click();
      for (let lesson = 1; lesson <= 11; lesson++) {
        await finish(page);
        await expect(prompt(page)).toHaveText(wellDone);
        if (lesson === 2) await expectAccessible(page);
        await primary(page).click();
      }
      await expect(page).toHaveURL(/#\/battle$/);
      await page.goto('/#/lessons');
      await page.reload();
      await expect(page.getByText(tally)).toBeVisible();
      await expect(page.locator('.lesson-tick')).toHaveCount(11);
    });
  });
}

test('a learner who strays is told what happened, and takes up the same step', async ({ page }) => {
  await page.goto('/#/lessons/between-legs');
  await obey(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Sail without firing/ }).click();
  await expect(instruction(page)).toContainText('She sailed on without firing');
  await page.getByRole('button', { name: 'Try that step again' }).click();
  await expect(instruction(page)).toContainText('step 2 of 4');
  await finish(page);
  const learnt = page.getByRole('list', { name: 'What you have learnt' });
  await expect(learnt).toContainText('There was no reply.');
  await expect(learnt.getByRole('img', { name: 'Assumed' })).toHaveCount(1);
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, locale: 'pt-PT' });

  test('the shot to pick is in view with its instruction, and the conclusion outlives a double tap and a reload', async ({
    page,
  }) => {
    for (const name of ['before-sailing', 'as-she-bears', 'mortar']) {
      await page.goto(`/#/lessons/${name}`);
      for (const [width, height] of [
        [360, 640],
        [667, 331],
        [375, 553],
      ]) {
        await page.setViewportSize({ width, height });
        for (const part of [instruction(page), page.locator('.offer-head').first(), primary(page)])
          await expect(part, `${name} at ${width}×${height}`).toBeInViewport({ ratio: 0.95 });
      }
    }
    await page.locator('.offer-head').click();
    await doubleTap(primary(page));
    await afterDoubleTapTime(page);
    await page.reload();
    await expect(prompt(page)).toHaveText('Muito bem: Um tiro curto');
  });
});
