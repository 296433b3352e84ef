import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { createClient } from '../../src/client/index.js';
import { button, expectText, holdRequests, useTracker } from './tracker.js';

const visit = useTracker({ adminToken: 'the-admin-token-of-this-test', rateLimit: 0 });
const shownLink = (page: Page) => page.getByLabel('Copy it now');
const comeBackTo = (page: Page) => page.evaluate(`dispatchEvent(new Event('focus'))`);

async function openTrades() {
  const { page, api, server, trainer } = await visit({ tolerate: /status of 40[013]/ });
  const newOwner = async (handle: string) =>
    createClient({ url: server.url, token: (await api.createTrainer({ handle })).token });
  const { token } = await api.createTrainer({ handle: trainer });
  await page.goto(`${server.url}/?view=trades`);
  await page.getByLabel('Token').fill(token);
  await button(page, 'Sign in').click();
  await button(page, 'Make a link').waitFor();
  return {
    page,
    owner: createClient({ url: server.url, token }),
    friend: await newOwner(`${trainer}-friend`),
    readerOf: (link: string) => createClient({ url: server.url, shareKey: link.split('=')[1] }),
  };
}

it('asks again at each Compare, and shows no old matches meanwhile', async () => {
  const { page, owner, friend } = await openTrades();
  await owner.setWish({ input: { species: { name: 'Onix' } } });
  await friend.sight({ species: { name: 'Onix' }, captured: true, shiny: true, forTrade: true });
  await page.getByLabel('Their share link').fill((await friend.share()).shareKey);
  await button(page, 'Compare').click();
  await page.locator('.comparison section:first-child [data-status=shiny]').waitFor();

  const release = await holdRequests(page, 'query Compare');
  await friend.share({ enabled: false });
  await button(page, 'Compare').click();
  await page.locator('.comparison').waitFor({ state: 'detached' });
  release();
  await expectText(page, '.problem', 'has been ended');
});

it("never ends another tab's link unasked, and takes a dead one off offer", async () => {
  const { page, readerOf } = await openTrades();
  const stale = await page.context().newPage();
  const release = await holdRequests(stale, 'query ShareKeyId');
  await stale.goto(page.url());
  await button(page, 'Make a link').click();
  const reader = readerOf(await shownLink(page).inputValue());

  await button(stale, 'Make a link').click();
  await expectText(stale, '.toast', 'made elsewhere');
  release();
  stale.once('dialog', (question) => question.dismiss());
  await button(stale, 'Replace the link').click();
  await reader.trainer();

  stale.once('dialog', (question) => question.accept());
  await button(stale, 'Replace the link').click();
  await readerOf(await shownLink(stale).inputValue()).trainer();
  await expect(reader.trainer()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  await comeBackTo(page);
  await shownLink(page).waitFor({ state: 'detached' });
});

it.each([
  ['a secure page', ''],
  ['plain HTTP', 'delete Navigator.prototype.clipboard'],
])('copies the link on %s', async (_, script) => {
  const { page } = await openTrades();
  await page.evaluate(script);
  await button(page, 'Make a link').click();
  await button(page, 'Copy').click();
  await expectText(page, 'main', 'Copied.');
  const field = page.getByLabel('Their share link');
  await field.press('ControlOrMeta+v');
  expect(await field.inputValue()).toBe(await shownLink(page).inputValue());
});

it('shows a share link’s reader the plan, which they cannot mark', async () => {
  const { page, friend } = await openTrades();
  const eevee = { species: { name: 'Eevee' }, captured: true };
  await friend.sightMany({ inputs: [eevee, eevee] });
  await page.goto(new URL(`/?view=plan#share=${(await friend.share()).shareKey}`, page.url()).href);
  await page.getByRole('checkbox', { name: 'Scarlet' }).check();
  await expectText(page, '.plan-group', 'Evolve a spare Eevee into Vaporeon');
  expect(await button(page, 'Got Vaporeon').isDisabled()).toBe(true);
});
