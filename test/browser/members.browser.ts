import { expect, it } from 'vitest';
import { createClient } from '../../src/client/index.js';
import { expectAccessible } from './axe.js';
import { expectNotice, link, useClub } from './club.js';
import { button, expectPokemon, expectStatus, expectText, slot } from './tracker.js';

const { friend } = useClub();
const comeBackTo = (page) => page.evaluate(`dispatchEvent(new Event('focus'))`);
const whoHas = (page) => button(page, 'Who has it for trade?').click();

it('reads a member’s boxes, and mixes nothing of theirs with its own', async () => {
  const [ash, misty] = [await friend('Ash'), await friend('Misty')];
  const { page } = ash;
  await misty.has('Staryu', { notes: 'Private' });
  await ash.open();
  await page.route('**/graphql', (route) =>
    route.request().postData().includes('mutation Mark') ? route.abort() : route.continue(),
  );
  await slot(page, 1).click();
  await link(page, 'Members').click();
  await expectText(page, '.leaderboard li:first-child', '1 caught, 0 shiny');
  await expectAccessible(page, 'members');
  await link(page, 'Misty').click();
  await expectText(page, '.banner', 'Misty’s collection');
  await page.unroute('**/graphql');
  await expectStatus(page, 1, 'unseen');
  await slot(page, 120).click();
  await expectText(page, '.pokemon', 'Offer a trade');
  expect(await page.getByText(/Private|Release|Activity|Mark all|not saved/).count()).toBe(0);
  await button(page, 'Close').click();
  await expectAccessible(page, 'a member’s boxes');
  const kept = await page.evaluate(async () => {
    const answers = await (await caches.open('last-known-1')).matchAll();
    return (await Promise.all(answers.map((one) => one.text()))).join();
  });
  expect(kept).toContain(ash.handle);
  expect(kept).not.toContain(misty.handle);

  await misty.api.setVisible({ visible: false });
  await expectText(page, '.trouble', 'No visible member');
  expect(await page.locator('.boxes').count()).toBe(0);
  await button(page, 'Open my own Pokédex').click();
  await expectPokemon(ash.api, [{ species: { number: 1 } }]);
  await expectPokemon(misty.api, [{ species: { number: 120 } }]);
});

it('hides and shows the trainer with a switch', async () => {
  const { page, open, handle, admin } = await friend('Brock');
  await open('view=members');
  await expectText(page, '.leaderboard', handle);
  await page.getByRole('switch', { checked: true }).click();
  await link(page, 'Brock').waitFor({ state: 'detached' });
  expect(await admin.member({ handle })).toBeNull();
  await page.getByRole('switch', { checked: false }).click();
  await expectText(page, '.leaderboard', handle);
  await page.getByRole('switch', { checked: true }).waitFor();
});

it('finds who has a slot’s form, gender and shininess', async () => {
  const [ash, misty] = [await friend('Ash'), await friend('Misty')];
  const { page } = ash;
  await misty.has('Pikachu', { nickname: 'Right', gender: 'FEMALE', shiny: true });
  await misty.has('Pikachu', { nickname: 'Male', gender: 'MALE', shiny: true });
  await misty.has('Pikachu', { nickname: 'Plain', gender: 'FEMALE' });
  await misty.has('Vulpix', { nickname: 'Kantonian', shiny: true });
  await ash.has('Pikachu', { nickname: 'Mine' });
  const input = { slots: 'FORMS_AND_GENDERS', shiny: true };
  const { checklist } = await ash.api.saveChecklist({ name: 'All', input });
  await ash.open(`checklist=${checklist.id}&q=pikachu`);
  await page.getByLabel('Details of Pikachu ♀').click();
  await whoHas(page);
  await expectText(page, '.who-has', 'Right');
  expect(await page.locator('.who-has li').count()).toBe(1);
  await expectAccessible(page, 'who has it');
  await button(page, 'Close').click();
  await page.locator('#search').fill('vulpix');
  await page.keyboard.press('Escape');
  await page.getByLabel('Details of Vulpix Alola').click();
  await whoHas(page);
  await expectText(page, '.who-has', 'No member has shiny Vulpix Alola');

  await page.goto(`${ash.url}/?species=25`);
  await whoHas(page);
  await expectText(page, '.who-has', 'Mine');
  expect(await button(page, 'Offer a trade').count()).toBe(3);
  const more = { species: { name: 'Pikachu' }, captured: true, forTrade: true };
  await misty.api.sightMany({ inputs: Array(20).fill(more) });
  await comeBackTo(page);
  await expectText(page, '.who-has', 'there may be more');
});

it('compares by handle, against wishes and the chosen checklist', async () => {
  const [ash, misty] = [await friend('Ash'), await friend('Misty')];
  const { page } = ash;
  await misty.has('Togepi');
  await misty.has('Psyduck');
  await ash.has('Caterpie');
  await misty.api.setWish({ input: { species: { name: 'Caterpie' } } });
  await ash.api.saveChecklist({ name: 'Kanto', input: { dex: 'kanto' } });
  await ash.open('view=trades');
  await page.getByLabel('Their share link or handle').fill(`@${misty.handle}`);
  await button(page, 'Compare').click();
  const fills = page.locator('.comparison section:last-child');
  await fills.getByText('Togepi').waitFor();
  await page.getByLabel('Checklist').selectOption({ label: 'Kanto' });
  await fills.getByText('Would fill “Kanto” 1').waitFor();
  await expectAccessible(page, 'comparison');

  await fills.getByRole('button').click();
  await page.locator('.comparison section:nth-child(2)').getByRole('button').click();
  await button(page, 'Send the offer').click();
  await expectNotice(page, 'Offered a trade to Misty');
  expect(await misty.api.trades()).toMatchObject([
    { give: [{ nickname: 'Caterpie' }], get: [{ nickname: 'Psyduck' }] },
  ]);
});

it('pages the leaderboard, and compares from it', async () => {
  const { page, open, admin, url } = await friend('Ash');
  for (let index = 10; index < 36; index++) {
    const { token } = await admin.createTrainer({ handle: `zz-${index}` });
    await createClient({ url, token }).setVisible({ visible: true });
  }
  await open('view=members');
  await button(page, 'Next').click();
  await expectText(page, '.leaderboard li:first-child .rank', '26');
  await page.getByRole('group', { name: 'zz-35' }).getByText('Compare').click();
  await expectText(page, '.comparison', 'zz-35 has for you');
});
