// The size of the tracker page, and how fast it filters, in Chromium.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { launchChromium } from '../../scripts/chromium.js';
import { withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { median, ROUNDS } from '../harness/measure.js';
import { importFile, officialSpecies } from '../harness/operations.js';
import { pokedexTxt } from '../harness/pokedex-txt.js';

const POKEMON = 10_000;
const REPEATS = 3 * ROUNDS;

/** A control, its new value, and how many slots must then show. */
const STEPS = [
  { name: 'filter by type', label: 'Type', value: 'WATER', shown: 154 },
  { name: 'clear the type', label: 'Type', value: '', shown: 1025 },
  { name: 'filter by a status that all have', label: 'Status', value: 'caught', shown: 1025 },
  { name: 'clear the status', label: 'Status', value: '', shown: 1025 },
  { name: 'search for "chu"', label: 'Search', value: 'chu', shown: 4 },
  { name: 'clear the search', label: 'Search', value: '', shown: 1025 },
] as const;

/** From the event to the end of the frame that shows the first two boxes, with layout and paint. */
async function timeStep(
  page: Page,
  { label, value, shown }: (typeof STEPS)[number],
): Promise<number> {
  const [milliseconds, count] = await page.evaluate<[number, number]>(`(async () => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await new Promise((done) => setTimeout(done, 400));
    await frame();
    const control = document.querySelector('[aria-label=${label}]');
    const start = performance.now();
    control.value = ${JSON.stringify(value)};
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
    await frame();
    const milliseconds = performance.now() - start;
    while (document.querySelector('.slots:empty')) await frame();
    return [milliseconds, document.querySelectorAll('.mark').length];
  })()`);
  assert.equal(count, shown);
  return milliseconds;
}

async function measure(page: Page): Promise<Figure[]> {
  await page.locator('.mark').first().waitFor();
  const bytes = await page.evaluate<number>(`performance.getEntriesByType('resource')
    .filter(({ name }) => name.endsWith('.js'))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)`);
  assert.ok(bytes > 0, 'No script was loaded.');

  const times = STEPS.map((): number[] => []);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const [index, step] of STEPS.entries()) times[index]?.push(await timeStep(page, step));
  }
  return [
    {
      name: 'gzipped script of the first load',
      value: bytes / 1000,
      unit: 'kB',
      target: { atMost: 60 },
    },
    ...STEPS.map(({ name }, index) => ({
      name,
      value: median(times[index] ?? []),
      unit: 'ms',
      target: { atMost: 100 },
    })),
  ];
}

export function run(): Promise<Figure[]> {
  return withServer(undefined, async (server) => {
    await importFile(server, 'default', pokedexTxt(await officialSpecies(server), POKEMON));
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ viewport: { width: 1320, height: 800 } });
      await page.addInitScript(`localStorage.setItem('pokedex:sprites', 'off')`);
      await page.goto(server.origin);
      return await measure(page);
    } finally {
      await browser.close();
    }
  });
}
