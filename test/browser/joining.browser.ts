// Invites, sign-in links, devices and the admin's page.
import { encode } from 'uqr';
import { expect, it } from 'vitest';
import { expectAccessible } from './axe.js';
import { ADMIN_TOKEN, answer, expectNotice, pasteToken, useClub } from './club.js';
import {
  button,
  expectPokemon,
  expectStatus,
  expectText,
  holdRequests,
  loseOneReply,
  slot,
} from './tracker.js';

const { phone, friend } = useClub();
const openSettings = (page) => page.locator('.who').click();
const storedToken = (page) => page.evaluate(() => localStorage.getItem('pokedex:token'));

it('takes a host from the admin token to a friend who is in, and out again', async () => {
  const { page: host, url, admin } = await phone();
  await host.goto(url);
  await pasteToken(host, ADMIN_TOKEN);
  await button(host, 'Make an invite').dblclick();
  const invite = await host.getByLabel('Invite link').inputValue();
  expect(await host.locator('.boxes, nav').count()).toBe(0);
  await expectAccessible(host, 'admin');

  const { page } = await phone();
  await page.goto(invite);
  await page.getByLabel('Your name').fill('José Luis');
  expect(page.url()).toBe(`${url}/`);
  expect(await page.getByLabel('Handle').inputValue()).toBe('jose-luis');
  expect(await page.getByLabel('Visible to members').isChecked()).toBe(false);
  await expectAccessible(page, 'invite');
  const release = await holdRequests(page, 'mutation Join');
  await button(page, 'Join').dblclick();
  release();
  await slot(page, 1).click();
  await expectText(page, '.live', 'Live');
  expect((await admin.allTrainers()).nodes).toMatchObject([
    { handle: 'jose-luis', name: 'José Luis' },
  ]);
  expect(await admin.member({ handle: 'jose-luis' })).toBeNull();
  expect(await admin.invites()).toMatchObject([{ uses: 1 }]);

  await host.reload();
  await expectText(host, '.invites', '1 has joined');
  await button(host, 'Recovery link').click();
  const { page: replacement } = await phone();
  await replacement.goto(await host.getByLabel('Send this to José Luis').inputValue());
  await button(replacement, 'Sign in here').click();
  await expectStatus(replacement, 1, 'caught');

  await Promise.all([answer(host, 'dismiss'), button(host, 'Remove').click()]);
  expect((await admin.allTrainers()).totalCount).toBe(1);
  await Promise.all([answer(host, 'accept'), button(host, 'Remove').click()]);
  await expectNotice(host, 'Removed José Luis');
  await expectText(page, 'main', 'This device is signed out');

  await Promise.all([answer(host, 'accept'), button(host, 'End').click()]);
  await host.locator('.invites li').waitFor({ state: 'detached' });
  await page.goto(invite);
  await page.getByLabel('Your name').fill('José');
  await button(page, 'Join').click();
  await expectText(page, '.problem', 'Ask your host for a new one');
  expect((await admin.allTrainers()).totalCount).toBe(0);
});

it('keeps an invite through a reload and a taken handle, in Spanish', async () => {
  const { handle, admin } = await friend('Ash');
  const { page, url } = await phone({ locale: 'es' });
  await page.goto(`${url}/#invite=${(await admin.createInvite()).secret}`);
  await button(page, 'Unirme').waitFor();
  await page.reload();
  await page.getByLabel('Identificador').fill(handle);
  await page.getByLabel('Tu nombre').fill('Gary');
  await page.getByLabel('Visible para los miembros').check();
  await button(page, 'Unirme').click();
  await expectText(page, '.problem', 'está ocupado');
  await page.getByLabel('Identificador').fill('gary');
  await button(page, 'Unirme').click();
  await slot(page, 1).waitFor();
  expect(await admin.member({ handle: 'gary' })).toMatchObject({ name: 'Gary' });
  await page.reload();
  await slot(page, 1).waitFor();
});

it('adds a device by a link that only a tap uses up, and ends it', async () => {
  const { page, open, api, url } = await friend('Ash');
  await open();
  await openSettings(page);
  await button(page, 'Add a device').click();
  const address = await page.getByLabel('Open this on the other device').inputValue();
  const squares = (await page.locator('.qr-code path').getAttribute('d')).split('z').length - 1;
  expect(squares).toBe(encode(address, { ecc: 'M' }).data.flat().filter(Boolean).length);
  await expectAccessible(page, 'devices');

  const { page: preview } = await phone();
  await preview.goto(address);
  await button(preview, 'Sign in here').waitFor();
  const userAgent =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1';
  const { page: other } = await phone({ userAgent });
  await other.goto(url);
  await pasteToken(other, address);
  await button(other, 'Sign in here').click();
  await expectText(other, '.live', 'Live');
  await button(preview, 'Sign in here').click();
  await expectText(preview, '.problem', 'expired or was used');

  await page.evaluate(`dispatchEvent(new Event('focus'))`);
  await Promise.all([answer(page, 'accept'), button(page, 'End iPhone · Safari').click()]);
  await expectText(other, 'main', 'This device is signed out');
  expect(await other.locator('.boxes').count()).toBe(0);
  await expectAccessible(other, 'signed out');
  expect(await api.devices()).toHaveLength(2);
});

it('ends its own device on signing out, and only forgets a pasted token', async () => {
  const { page, open, api, token } = await friend('Ash');
  await open();
  await openSettings(page);
  await button(page, 'Sign out').click();
  await expect.poll(() => api.devices()).toMatchObject([{ addedAt: null }]);

  await pasteToken(page, token);
  await expectText(page, '.live', 'Live');
  await openSettings(page);
  const [question] = await Promise.all([answer(page, 'accept'), button(page, 'Sign out').click()]);
  expect(question).toContain('a copy of its token');
  await expectText(page, 'main', 'You are browsing the catalog');
  expect(await api.devices()).toHaveLength(1);
});

it("warns before another's link takes the place of the last device", async () => {
  const [{ page, url, open, api }, misty] = [await friend('Ash'), await friend('Misty')];
  await open();
  await api.endDevice({ id: (await api.devices()).find(({ current }) => current).id });
  await page.goto(`${url}/#signin=${(await misty.api.createSignInLink()).secret}`);
  const press = (how) => Promise.all([answer(page, how), button(page, 'Sign in here').click()]);
  expect((await press('dismiss'))[0]).toContain('last device');
  await press('accept');
  await expectText(page, '.notice', `Signed in as @${misty.handle}`);
});

it.each(['Sign out', /^End /])('warns before the last device goes by %s', async (name) => {
  const { page, open, api, admin, handle } = await friend('Ash');
  await open();
  await api.endDevice({ id: (await api.devices()).find(({ current }) => current).id });
  await openSettings(page);
  const [question] = await Promise.all([answer(page, 'dismiss'), button(page, name).click()]);
  expect(question).toContain('last device');
  expect(await storedToken(page)).not.toBeNull();
  await Promise.all([answer(page, 'accept'), button(page, name).click()]);
  await expectText(page, 'main', 'You are browsing the catalog');
  await expect
    .poll(async () => (await admin.allTrainers()).nodes.find((one) => one.handle === handle))
    .toMatchObject({ hasToken: false });
});

it('warns of who is signed in and what is unsent, which never goes to the newcomer', async () => {
  const [ash, misty] = [await friend('Ash'), await friend('Misty')];
  const { page, url } = ash;
  await ash.open();
  const second = await page.context().newPage();
  await second.goto(url);
  await page
    .context()
    .route('**/graphql', (route) =>
      route.request().postData().includes('mutation Mark') ? route.abort() : route.continue(),
    );
  await slot(page, 1).click();
  await page.goto(`${url}/#signin=${(await misty.api.createSignInLink()).secret}`);
  await expectText(page, '.problem', 'signed in as Ash');
  await expectText(page, '.problem', '1 change is not saved yet');
  await expectAccessible(page, 'sign-in link');
  await button(page, 'Sign in here').click();
  await expectText(second, '.who', 'Misty');
  await expectText(page, '.who', 'Misty');
  await page.context().unroute('**/graphql');
  await slot(page, 4).click();
  await expectPokemon(misty.api, [{ species: { number: 4 } }]);
  await expect.poll(() => ash.api.devices()).toHaveLength(1);

  await ash.open();
  await expectPokemon(ash.api, [{ species: { number: 1 } }]);
});

it('gets in though the answer to an invite is lost, and knows a member who opens it again', async () => {
  const { page, url, admin } = await phone();
  const invite = `${url}/#invite=${(await admin.createInvite()).secret}`;
  async function joinAs(name: string) {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join').click();
  }
  await page.goto(invite);
  await loseOneReply(page, 'mutation Join');
  await joinAs('Sakura');
  await page.locator('.entry-page .problem').waitFor();
  await page.reload();
  await joinAs('Sakura');
  await expectNotice(page, 'Signed in as @sakura');

  await page.goto(invite);
  await expectText(page, '.entry-page', 'You are already in, as Sakura');
  await button(page, 'Open my own Pokédex').click();
  await expectText(page, '.who', 'Sakura');
  expect(await admin.as('sakura').devices()).toHaveLength(1);
});

it('gives the host a Pokédex by their own invite, and leaves them the admin', async () => {
  const { page, url, admin } = await phone();
  await page.goto(url);
  await pasteToken(page, ADMIN_TOKEN);
  await button(page, 'Make an invite').waitFor();
  await page.goto(`${url}/#invite=${(await admin.createInvite()).secret}`);
  await expectText(page, '.entry-page', 'You stay the admin');
  await page.getByLabel('Your name').fill('Oak');
  await button(page, 'Join').click();
  await expectText(page, '.who', 'Oak');
  await page.goto(url);
  await page.locator('.accounts').getByRole('link', { name: 'Oak' }).click();
  await slot(page, 1).click();
  await expectPokemon(admin.as('oak'), [{ species: { number: 1 } }]);
});
