import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

export async function expectAccessible(page: Page, view: string) {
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
