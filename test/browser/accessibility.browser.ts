import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { button, chooseFile, slot, useTracker } from './tracker.js';

const visit = useTracker();
const SHEET = 'No,Pokemon\n445,Garchmop\n,Qwertyuiop\n1,Bulbasaur\n';

async function check(page: Page, view: string, ready: string) {
  await page.locator(ready).first().waitFor();
  await page.evaluate(axe.source);
  // The other boxes are like the first, and would take axe minutes.
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ exclude: '.box ~ .box' }, { preload: false })`,
  );
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(serious, view).toEqual([]);
  const overflow = await page.evaluate('document.documentElement.scrollWidth - innerWidth');
  expect.soft(overflow, `${view} scrolls sideways`).toBeLessThanOrEqual(0);
}

it.each([
  ['light', 1280],
  ['dark', 360],
] as const)('has no serious violation in %s, %i pixels wide', async (colorScheme, width) => {
  const { page, open, api, trainer } = await visit({
    colorScheme,
    viewport: { width, height: 900 },
  });
  await api.sight({ species: { number: 1 }, captured: true, nickname: 'W'.repeat(100) });
  await api.sight({ species: { number: 4 }, captured: true, shiny: true });
  await api.sight({ species: { number: 7 } });

  await open();
  await slot(page, 2).click();
  await button(page, trainer).click();
  await check(page, 'boxes, toast and settings', '.trainers li');
  await page.keyboard.press('Escape');
  await page.locator('#search').fill('char');
  await check(page, 'search', '[role=option]');
  await open('species=1');
  await button(page, 'Edit').click();
  await check(page, 'species', 'dialog form');
  await open('view=progress');
  await check(page, 'progress', '.totals');
  await open('view=activity');
  await check(page, 'activity', 'time');
  await open('view=files');
  await chooseFile(page, Buffer.from(SHEET));
  await check(page, 'files', '.lines');
  await api.powerOff({});
  await check(page, 'off', '.empty');
});
