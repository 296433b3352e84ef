import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { expectAccessible } from './axe.js';
import { button, chooseFile, expectStatus, expectText, slot, useTracker } from './tracker.js';

const visit = useTracker();

it('follows the browser into Spanish, in every view, and the setting back', async () => {
  const { page, open, trainer } = await visit({ locale: 'es-MX' });
  await open();
  await slot(page, 772).click();
  await expectText(page, '.toast', 'Has capturado a Código Cero');
  await expectStatus(page, 772, 'capturado');
  await expectAccessible(page, 'Spanish');
  await open('species=133');
  await expectText(page, 'dialog', 'Usar Piedra Agua');
  await open('view=activity');
  await expectText(page, '.rows', 'Capturaste a Código Cero');
  await open('view=files');
  await chooseFile(page, Buffer.from('Ash\nE;Mew;151\nP;Copo;cinco;S\n'));
  await expectText(page, '.lines', 'Nivel: No se puede leer');
  expect(await page.locator('html').getAttribute('lang')).toBe('es');

  await button(page, trainer).click();
  await page.getByLabel('Idioma', { exact: true }).selectOption('en');
  await expectText(page, '.lines', 'cannot be read');
  await open();
  await expect.poll(() => slot(page, 772).textContent()).toContain('Type: Null');
});

it.each(['en', 'es'])('loads under 70 kB of gzipped script at first, in %s', async (locale) => {
  const { page, open } = await visit({ locale });
  const paths = [];
  page.on(
    'request',
    (it) => it.resourceType() === 'script' && paths.push(new URL(it.url()).pathname),
  );
  await open();
  await slot(page, 1).waitFor();
  const bytes = paths.map((path) => readFileSync(`dist/tracker/gzip${path}`).length);
  expect(bytes.length).toBeGreaterThan(1);
  expect(bytes.reduce((sum, one) => sum + one)).toBeLessThan(70_000);
});

it('fits a phone with large text', async () => {
  const { page, open, api, trainer } = await visit({
    locale: 'es',
    viewport: { width: 360, height: 700 },
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.enable');
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await api.sight({ species: { number: 1 }, captured: true });
  const expectToFit = async (ready) => {
    await page.locator(ready).first().waitFor();
    const isWider = ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth;
    for (const part of await page.locator('html, #settings, dialog').all())
      expect(await part.evaluate(isWider), page.url()).toBe(false);
  };
  for (const [query, ready] of [
    ['view=progress', '.totals'],
    ['view=collection', 'tbody tr'],
    ['view=trades', '.columns'],
    ['view=members', '[role=switch]'],
    ['view=activity', 'time'],
    ['view=files', '.drop'],
    ['species=1', '.pokemon'],
    ['', '.mark'],
  ]) {
    await open(query);
    await expectToFit(ready);
  }
  await slot(page, 2).click();
  await expectToFit('.notice');
  expect((await page.locator('.notice').boundingBox()).height).toBeLessThan(200);
  await button(page, trainer).click();
  await expectToFit('.trainers li');
});
