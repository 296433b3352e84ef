import type { Page } from 'playwright-core';
import { it } from 'vitest';
import { expectAccessible } from './axe.js';
import { button, chooseFile, slot, useTracker } from './tracker.js';

const visit = useTracker();
const SHEET = 'No,Pokemon\n445,Garchmop\n,Qwertyuiop\n1,Bulbasaur\n';

async function check(page: Page, view: string, ready: string) {
  await page.locator(ready).first().waitFor();
  await expectAccessible(page, view);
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
  await open('view=collection');
  await check(page, 'collection', 'tbody tr');
  await open('view=trades');
  await check(page, 'trades', '.columns');
  await open('view=members');
  await check(page, 'members', '[role=switch]:enabled');
  await open('view=activity');
  await check(page, 'activity', 'time');
  await open('view=files');
  await chooseFile(page, Buffer.from(SHEET));
  await check(page, 'files', '.lines');
  await api.powerOff({});
  await check(page, 'off', '.empty');
});
