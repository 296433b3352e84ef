// The page on a phone: installed, with no signal, and through a new release.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import {
  button,
  expectPokemon,
  expectStatus,
  expectText,
  slot,
  useTracker,
  keptData,
} from './tracker.js';

const visit = useTracker({ adminToken: 'the-admin-token-of-this-test', rateLimit: 0 });
const PHONE = { serviceWorkers: 'allow', tolerate: /net::ERR_|status of 401|WebSocket/ } as const;
const caught = (...numbers) => numbers.map((number) => ({ captured: true, species: { number } }));

/** Stands between the phone and the server, and can be cut, or pass the page off as a new release. */
async function startLink(target: string) {
  const link = { url: '', isDown: false, isNewRelease: false };
  const proxy = createServer(async (request, response) => {
    if (link.isDown) return request.socket.destroy();
    const headers = new Headers(request.headers);
    headers.delete('origin');
    const answer = await fetch(target + request.url.replace('next-', ''), {
      method: request.method,
      headers,
      body: request.method === 'POST' ? await buffer(request) : undefined,
    });
    const type = answer.headers.get('content-type');
    let body = Buffer.from(await answer.arrayBuffer());
    if (link.isNewRelease && /html|javascript/.test(type)) {
      const text = body.toString().replace(/index-[\w-]+\.js/g, 'next-$&');
      body = Buffer.from(
        text.replace('<title>', '<title>New ').replace(/"[\da-f]{16}"/g, '"next"'),
      );
    }
    const policy = answer.headers.get('content-security-policy') ?? '';
    response.writeHead(answer.status, { 'content-type': type, 'content-security-policy': policy });
    response.end(body);
  });
  proxy.on('upgrade', (_, socket) => socket.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close().closeAllConnections());
  link.url = `http://127.0.0.1:${proxy.address().port}`;
  return link;
}

async function install() {
  const phone = await visit(PHONE);
  const { page, api, server, trainer } = phone;
  const link = await startLink(server.url);
  const { token } = await api.createTrainer({ handle: trainer });
  await api.sight(caught(1)[0]);
  await page.goto(link.url);
  await page.getByLabel('Token').fill(token);
  await button(page, 'Sign in').click();
  await expectStatus(page, 1, 'caught');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { ...phone, link };
}

it('can be installed', async () => {
  const { page, server } = await visit(PHONE);
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe('standalone');
  expect((await fetch(server.url + icons[0].src)).headers.get('content-type')).toBe('image/png');
});

it('opens with no signal on the last known boxes, where marks wait', async () => {
  const { page, api, link } = await install();
  const { checklist } = await api.saveChecklist({ name: 'Paldea', input: { dex: 'paldea' } });
  await page.goto(`${link.url}/?checklist=${checklist.id}`);
  await slot(page, 906).click();
  await expect.poll(() => keptData(page)).toContain('{"index":0,"seen":true,"owned":1');

  link.isDown = true;
  await page.reload();
  await expectStatus(page, 906, 'caught');
  await page.getByLabel('Checklist').selectOption('');
  await expectStatus(page, 1, 'caught');
  await button(page, 'Dismiss').click();
  await slot(page, 2).click();
  expect(await page.locator('.trouble').count()).toBe(0);
  await page.getByRole('link', { name: 'Progress' }).click();
  await expectText(page, '.totals', '3 of 1,025');
  await page.goto(link.url);
  await expectStatus(page, 2, 'caught');
  await expectText(page, '.live', '1 change not saved yet');

  link.isDown = false;
  await expectPokemon(api, caught(1, 2, 906));
});

it('opens with no signal on the last plan, where a catch and an evolution wait', async () => {
  const { page, api, link } = await install();
  await api.sight(caught(1)[0]);
  await page.goto(`${link.url}/?view=plan`);
  await page.getByRole('checkbox', { name: 'Scarlet' }).check();
  await expect.poll(() => keptData(page)).toContain('"way":"EVOLVE"');

  link.isDown = true;
  await page.reload();
  for (const key of [2, 4]) await slot(page, key).click();
  await page.reload();
  await expect.poll(() => page.locator('.done[aria-pressed=true]').count()).toBe(2);
  await page.locator('summary').click();
  await page.getByRole('checkbox', { name: 'Sword', exact: true }).check();
  await expectText(page, '.empty', 'once the server answers');

  link.isDown = false;
  await expectPokemon(api, caught(1, 2, 4));
  await expectText(page, '.plan-heading', '1,022 to go');
});

it('replaces the page that it keeps with a new release', async () => {
  const { page, link } = await install();
  link.isNewRelease = true;
  const comeBack = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => comeBack().then(() => page.title())).toBe('New Pokédex');
  expect((await page.evaluate(() => caches.keys())).filter((it) => /^page-/.test(it))).toEqual([
    'page-next',
  ]);
  link.isDown = true;
  await page.reload();
  await expectStatus(page, 1, 'caught');
  expect(await page.title()).toBe('New Pokédex');
});

it('leaves nothing behind on signing out, and asks before it loses a change', async () => {
  const { page, api, trainer, link } = await install();
  await slot(page, 2).click();
  await expectPokemon(api, caught(1, 2));
  await expect.poll(() => keptData(page)).toContain(trainer);
  link.isDown = true;
  await slot(page, 3).click();
  let question;
  page.on('dialog', (dialog) => ((question = dialog.message()), dialog.accept()));
  await button(page, trainer).click();
  await button(page, 'Sign out').click();
  await expectText(page, '.trouble', 'cannot be reached');
  expect(question).toContain('not saved yet');
  expect(await keptData(page)).toBe('');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['pokedex:signed-out']);
});
