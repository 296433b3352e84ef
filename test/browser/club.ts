import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { createClient } from '../../src/client/index.js';
import { button, expectText, useTracker } from './tracker.js';

export const ADMIN_TOKEN = 'the-admin-token-of-this-test';

/** A server with tokens on, whose friends each have a phone. */
export function useClub() {
  const visit = useTracker({ adminToken: ADMIN_TOKEN, rateLimit: 0 });

  /** With no token yet. */
  async function phone(options = {}) {
    const { page, server } = await visit({
      viewport: { width: 360, height: 740 },
      tolerate: /status of 4\d\d|net::ERR_|WebSocket/,
      ...options,
    });
    const { url } = server;
    return { page, url, admin: createClient({ url, token: ADMIN_TOKEN }) };
  }

  /** A visible trainer. `api` is a device of theirs, and `open` makes the phone another. */
  async function friend(name: string, options = {}) {
    const { page, url, admin } = await phone(options);
    const handle = `${name.toLowerCase()}-${randomUUID().slice(0, 4)}`;
    const { token } = await admin.createTrainer({ handle, name });
    const api = createClient({ url, token });
    await api.setVisible({ visible: true });
    async function open(query = '') {
      await page.goto(`${url}/#signin=${(await api.createSignInLink()).secret}`);
      await page.locator('.entry-page .primary').click();
      await page.locator('.live[data-live=true]').waitFor();
      if (query) await page.goto(`${url}/?${query}`);
    }
    /** Gives its id. */
    async function has(species: string, details = {}) {
      const input = { species: { name: species }, captured: true, forTrade: true, ...details };
      return (await api.sightMany({ inputs: [input] })).pokemon[0].id;
    }
    return { page, url, admin, api, token, handle, open, has };
  }

  return { phone, friend };
}

export async function pasteToken(page: Page, token: string) {
  await page.getByLabel('Link or token').fill(token);
  await button(page, 'Sign in').click();
}

/** Answers the next question, and gives its text. */
export function answer(page: Page, how: 'accept' | 'dismiss') {
  return page.waitForEvent('dialog').then(async (dialog) => {
    await dialog[how]();
    return dialog.message();
  });
}

export function link(page: Page, name: string | RegExp) {
  return page.getByRole('link', { name, exact: true });
}

export function expectNotice(page: Page, text: string) {
  return expectText(page, '.notice', text);
}
