import { expect, it } from 'vitest';
import { answer } from './club.js';
import { createClient } from '../../src/client/index.js';
import { expectAccessible } from './axe.js';
import { button, expectPokemon, expectStatus, expectText, slot, useTracker } from './tracker.js';

const visit = useTracker({ adminToken: 'the-admin-token-of-this-test', rateLimit: 0 });
const REFUSED = { tolerate: /status of 40[13]/ };

async function signIn(page, token) {
  await page.getByLabel('Token').fill(token);
  await button(page, 'Sign in').click();
}

it('lets a visitor browse, and a trainer sign in until the token is revoked', async () => {
  const { page, api, server, trainer } = await visit(REFUSED);
  const { token } = await api.createTrainer({ handle: trainer });
  await page.goto(server.url);
  await slot(page, 6).click();
  await expectText(page, 'dialog', 'Rock ×4');
  expect(await button(page, 'Record one').count()).toBe(0);
  await button(page, 'Close').click();

  await signIn(page, 'wrong');
  await expectText(page, '.problem', 'not known');
  await signIn(page, token);
  await expectText(page, '.live', 'Live');
  await slot(page, 6).click();
  await expectPokemon(api, [{ species: { number: 6 } }]);

  await api.rotateToken({ handle: trainer });
  await button(page, 'Browse the catalog').waitFor();
  expect(await page.locator('.boxes').count()).toBe(0);
  await button(page, 'Browse the catalog').click();
  await expectText(page, 'main', 'You are browsing the catalog');
});

it('signs out every tab and the IDE, which says how to give a token', async () => {
  const { page, api, server, trainer } = await visit(REFUSED);
  const { token } = await api.createTrainer({ handle: trainer });
  await page.goto(server.url);
  await signIn(page, token);
  await expectText(page, '.live', 'Live');
  const [second, ide] = [await page.context().newPage(), await page.context().newPage()];
  await second.goto(`${server.url}/?view=files`);
  await button(second, /^Download pokedex.json/).waitFor();
  await ide.goto(`${server.url}/graphql`);
  await ide.locator('.graphiql-execute-button').click();
  await expectText(ide, '.result-window', 'hint');
  const headers = JSON.stringify({ Authorization: `Bearer ${token}` });
  await ide.evaluate((text) => localStorage.setItem('graphiql:headers', text), headers);
  await ide.reload();
  await ide.locator('.graphiql-execute-button').waitFor();

  const reloaded = ide.waitForEvent('load');
  await button(page, trainer).click();
  await Promise.all([answer(page, 'accept'), button(page, 'Sign out').click()]);
  await expectText(second, 'main', 'You are browsing the catalog');
  await reloaded;
  expect(await ide.evaluate('JSON.stringify(localStorage)')).not.toContain(token);
});

it('shares a link that only reads, and compares by it', async () => {
  const { page, api, server, trainer } = await visit(REFUSED);
  const { token } = await api.createTrainer({ handle: trainer });
  await api.sight({ species: { number: 1 }, captured: true, forTrade: true, notes: 'Private' });
  await page.goto(`${server.url}/?view=trades`);
  await signIn(page, token);
  await button(page, 'Make a link').click();
  const link = await page.getByLabel('Copy it now').inputValue();
  await expectAccessible(page, 'trades');

  const friend = await visit(REFUSED);
  const theirs = await friend.api.createTrainer({ handle: friend.trainer });
  await createClient({ url: server.url, token: theirs.token }).setWish({
    input: { species: { number: 1 } },
  });
  await friend.page.goto(link);
  await expectStatus(friend.page, 1, 'caught, for trade');
  await slot(friend.page, 1).click();
  await expectText(friend.page, '.pokemon', 'For trade');
  expect(await friend.page.getByText(/Private|Release|Activity|Mark all/).count()).toBe(0);

  await friend.page.goto(`${server.url}/?view=trades`);
  await signIn(friend.page, theirs.token);
  await friend.page.getByLabel('Their share link').fill(link);
  await button(friend.page, 'Compare').click();
  await expectText(friend.page, '.comparison section:first-child', 'Bulbasaur');

  await button(page, 'Stop sharing').click();
  await expectText(page, '.toast', 'no longer works');
  await friend.page.goto(link);
  await expectText(friend.page, '.trouble', 'This link no longer works');
});
