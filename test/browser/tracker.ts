import { randomUUID } from 'node:crypto';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import type { ServerSettings } from '../../src/api/server.js';
import { SPRITE_ORIGIN } from '../../src/catalog/sprites.js';
import { createClient } from '../../src/client/index.js';
import { startTestServer, type TestServer } from '../support/server.js';

const SPRITE = '<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96"/>';

interface Visit extends BrowserContextOptions {
  /** Console errors that the test causes on purpose. Any other fails it. */
  tolerate?: RegExp;
}

/** A server and a browser for the tests of one file. */
export function useTracker(settings: Partial<ServerSettings> = {}) {
  let server: TestServer;
  let browser: Browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([startTestServer(settings), launchChromium()]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  /** A blank page, and a new trainer with a client of their own, as another program would have. */
  return async function visit({ tolerate, ...options }: Visit = {}) {
    const trainer = `t-${randomUUID().slice(0, 8)}`;
    const context = await browser.newContext({ serviceWorkers: 'block', ...options });
    const page = await context.newPage();
    const errors: string[] = [];
    const sprites: string[] = [];
    // The browser reports what the Content-Security-Policy refuses as a console error.
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(String(error)));
    await context.route(`${SPRITE_ORIGIN}/**`, (route) => {
      sprites.push(route.request().url());
      return route.fulfill({ contentType: 'image/svg+xml', body: SPRITE });
    });
    // On a busy machine a notice would fade before the test reaches it.
    const devtools = await context.newCDPSession(page);
    await devtools.send('Animation.enable');
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((text) => !tolerate?.test(text))).toEqual([]);
    });
    return {
      page,
      server,
      trainer,
      sprites,
      api: createClient({ url: server.url, trainer, token: settings.adminToken }),
      open: (query = '') => page.goto(`${server.url}/?trainer=${trainer}&${query}`),
    };
  };
}

/** Has another program get in just ahead of the page's request that holds this text. */
export function justBefore(page: Page, text: string, act: () => Promise<unknown>) {
  return page.route('**/graphql', async (route) => {
    if (route.request().postData()?.includes(text)) await act();
    await route.continue();
  });
}

/** Keeps back the page's requests that hold this text, until the function that it gives is called. */
export async function holdRequests(page: Page, text = '') {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/graphql', async (route) => {
    if (route.request().postData()?.includes(text)) await held;
    await route.continue();
  });
  return release;
}

/** The next request that holds this text reaches the server, but its answer not the page. */
export function loseOneReply(page: Page, text: string) {
  let isLost = false;
  return page.route('**/graphql', async (route) => {
    if (isLost || !route.request().postData()?.includes(text)) return route.continue();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

export async function dropFiles(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

export function expectFocus(page: Page, selector: string) {
  return expect
    .poll(() => page.locator(`${selector}:focus`).count(), { message: selector })
    .toBe(1);
}

export function slot(page: Page, key: number | string) {
  return page.locator(`#slot-${key}`);
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export function chooseFile(page: Page, buffer: Buffer, name = 'dex.csv') {
  const file = { name, mimeType: 'text/csv', buffer };
  return page.locator('input[type=file]').setInputFiles(file);
}

/** In a preview, the choice of what the column with this letter is read as. */
export function column(page: Page, letter: string) {
  return page.getByRole('combobox', { name: new RegExp(`^Columna? ${letter}\\b`) });
}

export function expectStatus(page: Page, key: number | string, status: string) {
  return expect.poll(() => slot(page, key).getAttribute('aria-label')).toContain(`, ${status}`);
}

export function expectShown(page: Page, names: string[]) {
  return expect.poll(() => page.locator('.mark .name').allTextContents()).toEqual(names);
}

export function expectText(page: Page, selector: string, text: string) {
  return expect
    .poll(async () => (await page.locator(selector).allTextContents()).join('\n'))
    .toContain(text);
}

export function expectPokemon(api: ReturnType<typeof createClient>, pokemon: object[]) {
  return expect.poll(async () => (await api.allPokemon()).nodes).toMatchObject(pokemon);
}

/** All that the browser's caches hold but the page's own files. */
export function keptData(page: Page) {
  return page.evaluate(async () => {
    const names = (await caches.keys()).filter((name) => !name.startsWith('page-'));
    const answers = await Promise.all(names.map(async (it) => (await caches.open(it)).matchAll()));
    return (await Promise.all(answers.flat().map((answer) => answer.text()))).join();
  });
}
