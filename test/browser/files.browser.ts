import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { button, chooseFile, expectPokemon, expectText, useTracker } from './tracker.js';

const visit = useTracker();

it('previews a sheet, lets its columns be corrected, and imports its good lines', async () => {
  const { page, open, api } = await visit();
  await open('view=files');
  const sheet = 'No,Pokemon,Level,Zzz\n133,Eevee,21,Ñoño\n445,Garchmop,50,Tibu\n,Qwertyuiop,3,X\n';
  await chooseFile(page, Buffer.from(sheet, 'latin1'));
  await expectText(page, '[data-kind=error]', 'Line 4');
  await expectText(page, '[data-kind=warning]', 'Line 3');
  expect(await button(page, 'Import').isDisabled()).toBe(true);
  await page.getByLabel('Nickname').selectOption('D: Zzz, Ñoño, Tibu');
  await page.getByLabel('Skip invalid lines').check();
  await expectPokemon(api, []);
  await button(page, 'Import').click();
  await expectPokemon(api, [{ nickname: 'Ñoño', level: 21 }, { nickname: 'Tibu' }]);
});

it('offers the columns of a sheet that was refused, and imports it by the one chosen', async () => {
  const { page, open, api } = await visit();
  await open('view=files');
  await chooseFile(page, Buffer.from('Foo,Bar\nred,133\nblue,9999\n'));
  await expectText(page, 'main', 'Choose the column of species or of numbers');
  await page.getByLabel('Number').selectOption('B: Bar, 133, 9999');
  await page.getByLabel('Skip invalid lines').check();
  await button(page, 'Import').click();
  await expectPokemon(api, [{ species: { name: 'Eevee' } }]);
});

it.each([
  ['a title and quotes', 'My dex\nName;"Got it; ""yes""";B\nEevee;x;\nMew;;x\n', 'utf8'],
  ['a named separator', 'sep=|\r\nName|"Got it; ""yes"""|B\r\nEevee|x|\r\nMew||x', 'utf8'],
  ['UTF-16', '\ufeffName\t"Got it; ""yes"""\tB\nEevee\tx\t\nMew\t\tx\n', 'utf16le'],
] as const)('offers the columns that the server sees, with %s', async (_, sheet, encoding) => {
  const { page, open, api } = await visit();
  await open('view=files');
  await chooseFile(page, Buffer.from(sheet, encoding));
  const options = page.getByLabel('Caught').locator('option');
  await expect
    .poll(() => options.allTextContents())
    .toEqual(['None', 'A: Name, Eevee, Mew', 'B: Got it; "yes", x', 'C: B, x']);
  // Its letter is also the heading of the next column.
  await page.getByLabel('Caught').selectOption({ index: 2 });
  await button(page, 'Import').click();
  await expectPokemon(api, [{ species: { name: 'Eevee' } }]);
});

it('replaces the Pokédex with a dropped file, and exports each format', async () => {
  const { page, open, api } = await visit();
  await api.sight({ species: { number: 1 } });
  await open();
  await page.locator('.boxes').waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Marina\nE;Eevee;133;Suave\nP;Ñoño;21;S\n'], 'pokedex.txt'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByRole('radio', { name: 'Replace' }).check();
  await button(page, 'Import, and remove 1').click();
  await expectPokemon(api, [{ nickname: 'Ñoño' }]);

  for (const [extension, format] of [
    ['txt', 'POKEDEX_TXT'],
    ['csv', 'CSV'],
    ['json', 'JSON'],
  ] as const) {
    const download = page.waitForEvent('download');
    await button(page, new RegExp(`^Download pokedex.${extension}`)).click();
    expect(await readFile(await (await download).path(), 'utf8')).toBe(
      await api.exportFile({ format }),
    );
  }
});
