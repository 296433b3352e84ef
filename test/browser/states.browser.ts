import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { button, expectPokemon, expectStatus, expectText, slot, useTracker } from './tracker.js';

describe('without tokens', () => {
  const visit = useTracker();

  it.each([
    ['Power on without the file', [{ nickname: 'Ñoño' }]],
    ['Accept the file, with its removals', []],
  ])('gets out of a refused file by "%s"', async (wayOut, pokemon) => {
    const { page, open, api, server, trainer } = await visit();
    await api.sight({ species: { name: 'Eevee' }, nickname: 'Ñoño', captured: true });
    await open();
    await button(page, trainer).click();
    await button(page, 'Power off').click();
    await expectText(page, 'main', 'This Pokédex is off');
    await writeFile(
      join(server.dataDir, 'trainers', trainer, 'pokedex.txt'),
      `${trainer}\nE;Eevee;133;-\n`,
    );
    await page.reload();
    await button(page, 'Power on').click();
    await expectText(page, '.problem', 'has lost the lines of 1 Pokémon. If you meant that');
    await button(page, wayOut).click();
    await expectStatus(page, 133, 'caught');
    await expectPokemon(api, pokemon);
  });

  it('shows the warnings of an edited file until they are dismissed', async () => {
    const { page, open, api, server, trainer } = await visit();
    await api.sight({ species: { name: 'Eevee' }, nickname: 'Evie', captured: true });
    const { content } = await api.powerOff({});
    const file = join(server.dataDir, 'trainers', trainer, 'pokedex.txt');
    await writeFile(file, content.replace(';133;', ';134;'));
    await open();
    await button(page, 'Power on').click();
    await expectText(page, '[data-kind=warning]', 'was read as a made-up species');
    await button(page, 'Dismiss the warnings').click();
    await expect.poll(() => page.locator('[data-kind=warning]').count()).toBe(0);
  });

  it('says that the server is down, takes a mark back, and recovers by itself', async () => {
    const { page, open, api } = await visit({ tolerate: /net::ERR_/ });
    await open();
    await expectText(page, '.live', 'Live');
    await page.route('**/graphql', (route) => route.abort());
    await slot(page, 1).click();
    await expectText(page, '.trouble', 'npm start');
    await expectStatus(page, 1, 'unseen');
    await api.sight({ species: { number: 2 } });
    await page.unroute('**/graphql');
    await expectStatus(page, 2, 'seen');
    expect(await page.locator('.trouble').count()).toBe(0);
  });
});

describe('with tokens', () => {
  const visit = useTracker({ adminToken: 'the-admin-token-of-this-test' });

  it('lets a visitor browse, and a trainer sign in until the token is revoked', async () => {
    const { page, api, server, trainer } = await visit({ tolerate: /status of 401/ });
    const { token } = await api.createTrainer({ handle: trainer });
    await page.goto(server.url);
    await slot(page, 6).click();
    await expectText(page, 'dialog', 'Rock ×4');
    expect(await button(page, 'Record one').count()).toBe(0);
    await button(page, 'Close').click();

    await page.getByLabel('Token').fill('wrong');
    await button(page, 'Sign in').click();
    await expectText(page, '.problem', 'not known');
    await page.getByLabel('Token').fill(token);
    await button(page, 'Sign in').click();
    await expectText(page, '.live', 'Live');
    await slot(page, 6).click();
    await expectPokemon(api, [{ species: { number: 6 } }]);
    await api.sight({ species: { number: 7 } });
    await expectStatus(page, 7, 'seen');

    await api.rotateToken({ handle: trainer });
    await page.reload();
    await button(page, 'Enter another token').click();
    await expectText(page, 'main', 'You are browsing the catalog');
  });
});
