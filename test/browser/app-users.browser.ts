import { expect, it } from 'vitest';
import { button, expectText, keptData, slot, useTracker } from './tracker.js';

const visit = useTracker({
  authenticate({ headers }) {
    const [, trainer, access] = /user=([\w-]+):(\w+)/.exec(headers.cookie ?? '') ?? [];
    return trainer ? { trainer, canWrite: access === 'write' } : null;
  },
});

it("serves an app's user by their cookie, and keeps nothing of theirs for the next", async () => {
  const { page, server, trainer } = await visit();
  const signIn = (access) =>
    page.context().addCookies([{ name: 'user', value: `${trainer}:${access}`, url: server.url }]);
  await signIn('write');
  await page.goto(server.url);
  await expectText(page, '.live', 'Live');
  await slot(page, 1).click();
  await page.getByRole('link', { name: 'Collection' }).click();
  await expectText(page, 'table', 'Bulbasaur');
  expect(await keptData(page)).not.toContain(trainer);

  await signIn('read');
  await page.goto(`${server.url}/?view=trades`);
  await expectText(page, 'main', 'Wishes');
  expect(await button(page, 'Compare').count()).toBe(0);
});
