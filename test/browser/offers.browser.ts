import { describe, expect, it } from 'vitest';
import { createClient } from '../../src/client/index.js';
import { expectAccessible } from './axe.js';
import { answer, expectNotice, link, useClub } from './club.js';
import {
  button,
  expectPokemon,
  expectStatus,
  expectText,
  holdRequests,
  loseOneReply,
  slot,
  useTracker,
} from './tracker.js';

const accept = async (page) =>
  (await Promise.all([answer(page, 'accept'), button(page, 'Accept').click()]))[0];
const named = (...names) => names.map((name) => ({ species: { name } }));

describe('with tokens on', () => {
  const { friend } = useClub();

  async function pair(mistysPhone = {}) {
    const [ash, misty] = [await friend('Ash'), await friend('Misty', mistysPhone)];
    const [kadabra, machoke] = [await ash.has('Kadabra'), await misty.has('Machoke')];
    const offer = async () =>
      (await ash.api.offerTrade({ to: misty.handle, give: [kadabra], get: [machoke] })).trade.id;
    async function draft() {
      await ash.open(`member=${misty.handle}&species=67`);
      await ash.page.locator('.pokemon').getByRole('button').click();
      await expectText(ash.page, '[data-side=get] .chosen', 'Machoke');
    }
    return { ash, misty, kadabra, machoke, offer, draft };
  }

  it('offers, tells the other at once, trades, and lets each choose to evolve', async () => {
    const { ash, misty, draft } = await pair();
    await misty.open();
    await draft();
    await ash.page.locator('[data-side=give]').getByText('Add a Pokémon').click();
    await button(ash.page, 'Choose Kadabra').waitFor();
    await expectAccessible(ash.page, 'offer');
    await button(ash.page, 'Choose Kadabra').click();
    await button(ash.page, 'Send the offer').click();
    await expectText(ash.page, '.open-offers', 'Waiting for Misty');

    await expectNotice(misty.page, 'Ash offers you a trade');
    await link(misty.page, 'Trades 1 offer').waitFor();
    await button(misty.page, 'Show').click();
    await Promise.all([answer(misty.page, 'dismiss'), button(misty.page, 'Accept').click()]);
    await expectAccessible(misty.page, 'an offer');
    expect(await accept(misty.page)).toContain(
      `Trade with @${ash.handle}? You give Machoke, and get Kadabra. This cannot be undone`,
    );
    await expectNotice(ash.page, 'You traded with Misty');
    await link(misty.page, 'Trades').waitFor();
    await button(ash.page, /^Evolve Machoke into Machamp/).waitFor();
    await expectAccessible(ash.page, 'a past trade');
    await button(misty.page, /^Evolve Kadabra into Alakazam/).click();
    await expectPokemon(misty.api, named('Alakazam'));
    await expectPokemon(ash.api, named('Machoke'));

    await link(ash.page, 'Activity').click();
    await expectText(ash.page, '.rows', 'Traded with Misty, giving Kadabra, getting Machoke');
    await expectText(ash.page, '.rows', 'Offered a trade to Misty');
    expect(await button(ash.page, 'Undo').getAttribute('aria-disabled')).toBe('true');
  });

  it('makes one offer of a double click, a lost answer and a reload', async () => {
    const { ash, misty, draft } = await pair();
    const { page } = ash;
    await draft();
    await loseOneReply(page, 'mutation OfferTrade');
    await button(page, 'Send the offer').dblclick();
    await expect.poll(() => misty.api.trades()).toHaveLength(1);
    await page.reload();
    await expectText(page, '.open-offers', 'Waiting for Misty');
    await expectText(page, '.live', 'Live');
    expect(await misty.api.trades()).toMatchObject([{ state: 'OPEN' }]);
  });

  it('offers for no Pokémon that has changed while the offer was on its way', async () => {
    const { ash, misty, machoke, draft } = await pair();
    await draft();
    const release = await holdRequests(ash.page, 'mutation OfferTrade');
    await button(ash.page, 'Send the offer').click();
    await misty.api.editMany({ inputs: [{ id: machoke, level: 5 }] });
    release();
    await expectText(ash.page, '.complaint', '“Machoke” has changed or gone');
    expect(await misty.api.trades()).toEqual([]);
    await expectText(ash.page, '[data-side=get] .chosen', 'Level 5');
    await button(ash.page, 'Send the offer').click();
    await expect.poll(() => misty.api.trades()).toMatchObject([{ get: [{ level: 5 }] }]);
  });

  it('opens the boxes though the offers cannot be read', async () => {
    const { misty, offer } = await pair();
    await offer();
    const release = await holdRequests(misty.page, 'query Inbox');
    await misty.open();
    release();
    await link(misty.page, 'Trades 1 offer').waitFor();
  });

  it('tells of offers that came while it was closed, and follows a second tab, in Spanish', async () => {
    const { misty, offer } = await pair({ locale: 'es' });
    const { page } = misty;
    await offer();
    await offer();
    await misty.open();
    await expectNotice(page, 'Tienes 2 ofertas nuevas');
    await expectAccessible(page, 'the count of offers');
    const second = await page.context().newPage();
    await second.goto(`${misty.url}/?view=trades`);
    await button(second, 'Rechazar').first().dblclick();
    await link(page, 'Intercambios 1 oferta').waitFor();
    await link(page, 'Actividad').click();
    await expectText(page, '.rows', 'Cancelaste un intercambio con Ash');
    expect(await misty.api.trades({ open: true })).toHaveLength(1);
  });

  it('withdraws an offer, and says so to one who accepts it too late on a slow link', async () => {
    const { ash, misty, offer } = await pair();
    await offer();
    await Promise.all([ash.open('view=trades'), misty.open('view=trades')]);
    const release = await holdRequests(misty.page, 'mutation AcceptTrade');
    await accept(misty.page);
    expect(await button(misty.page, 'Decline').getAttribute('aria-disabled')).toBe('true');
    await button(ash.page, 'Withdraw').click();
    await expectNotice(misty.page, 'Ash withdrew an offer');
    release();
    await expectText(misty.page, '.complaint', 'has already been');
    await expectPokemon(misty.api, named('Machoke'));
  });

  it('trades nothing that has changed since the offer', async () => {
    const { ash, misty, kadabra, offer } = await pair();
    await offer();
    await misty.open('view=trades');
    const release = await holdRequests(misty.page, 'mutation AcceptTrade');
    await accept(misty.page);
    await ash.api.editMany({ inputs: [{ id: kadabra, level: 5 }] });
    release();
    await expectText(misty.page, '.complaint', '“Kadabra” has changed or gone');
    await expectText(misty.page, '.trade', 'cannot be accepted');
    await misty.page.reload();
    await expectText(misty.page, '.trade', 'cannot be accepted');
    expect(await button(misty.page, 'Accept').count()).toBe(0);
  });

  it('keeps a refused offer, and goes on saving, while the other’s Pokédex is off', async () => {
    const { ash, misty, draft } = await pair();
    const { page } = ash;
    await draft();
    await misty.api.powerOff({});
    await button(page, 'Send the offer').click();
    await expectText(page, '.complaint', 'The Pokédex of “Misty” is off');
    await expectText(page, '[data-side=get] .chosen', 'Machoke');
    await link(page, 'Boxes').click();
    await slot(page, 1).click();
    await expectPokemon(ash.api, named('Bulbasaur', 'Kadabra'));
  });

  it('fits a phone with large text', async () => {
    const { ash, misty, offer } = await pair({ locale: 'es' });
    const { page } = misty;
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Page.enable');
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await offer();
    await misty.open(`view=members&compare=${ash.handle}`);
    await page.locator('.comparison').waitFor();
    await expectAccessible(page, 'members in large text');
    await page.locator('.comparison').getByRole('button').click();
    await page.locator('[data-side=give]').getByRole('button').click();
    await button(page, 'Elegir a Machoke').waitFor();
    await expectAccessible(page, 'trades in large text');
  });

  it('offers no undo of what came before a trade', async () => {
    const { ash, misty, offer } = await pair();
    const { page } = ash;
    const id = await offer();
    await ash.open();
    await slot(page, 1).click();
    await expectPokemon(ash.api, named('Bulbasaur', 'Kadabra'));
    await button(page, 'Undo').waitFor();
    await misty.api.acceptTrade({ id });
    await expectStatus(page, 67, 'caught');
    expect(await button(page, 'Undo').count()).toBe(0);
    await slot(page, 2).click();
    await page.keyboard.press('Control+z');
    await expectNotice(page, 'Undone');
    await page.keyboard.press('Control+z');
    await expectNotice(page, 'Nothing to undo');
  });
});

describe('with tokens off', () => {
  const visit = useTracker();

  it('trades between the trainers of the switcher, with no invites or devices', async () => {
    const { page, open, api, server, trainer } = await visit();
    const misty = createClient({ url: server.url, trainer: 'misty' });
    await misty.sight({ species: { name: 'Staryu' }, captured: true, forTrade: true });
    await page.goto(`${server.url}/?trainer=misty&view=members`);
    await page.getByRole('switch').click();
    await link(page, 'misty').waitFor();
    await button(page, 'misty').click();
    await page.locator('.trainers li').waitFor();
    expect(await page.getByText(/Invites|Devices|Sign out/).count()).toBe(0);

    await open('species=120');
    await button(page, 'Who has it for trade?').click();
    await button(page, 'Offer a trade').click();
    await button(page, 'Send the offer').click();
    await expectNotice(page, 'Offered a trade');
    await button(page, trainer).click();
    await button(page, 'misty @misty').click();
    await accept(page);
    await expectPokemon(api, named('Staryu'));
  });
});
