import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/catalog.js';

const catalog = loadCatalog();

test.each([
  ['Glurak', 6],
  ['ピカチュウ', 25],
  ['ぴかちゅう', 25],
  ['ﾋﾟｶﾁｭｳ', 25],
  ['ＰＩＫＡＣＨＵ', 25],
  ['farfetchd', 83],
  ['Nidoran♂', 32],
  ['nidoran m', 32],
  ['Nidoran (female)', 29],
  ['Nidoran♀️', 29],
  ['Type: Null', 772],
  ['Código Cero', 772],
  ['lin-fu', 619],
  ['reisslaus', 767],
  ['Pikachu!', 25],
  ['ニドランオス', 32],
  ['Nidoran femelle', 29],
  ['Nidoran männlich', 32],
  ['mister mime', 122],
  ['mime junior', 439],
  ['呆呆王', 199],
  ['河马王', 199],
  ['水跃鱼', 258],
  ['捷拉奥拉', 807],
  ['Tipo Zero', 772],
  ['Grandizanne', 984],
  ['谜拟丘', 778],
  ['谜拟Ｑ', 778],
  ['多邊獸Ⅱ', 233],
  ['male Chansey', undefined],
  ['Pikachu z', undefined],
  ["Pikachu's", undefined],
  ['nidoran', undefined],
  ['charzard', undefined],
  ['Alolan Charmander', undefined],
  ['Pikachu fire', undefined],
])('%s is species %s', (name, number) => {
  expect(catalog.byName(name)?.number).toBe(number);
});

test.each([
  ['alolan vulpix', 'vulpix-alola'],
  ['Vulpix de Alola', 'vulpix-alola'],
  ["Goupix d'Alola", 'vulpix-alola'],
  ['アローラロコン', 'vulpix-alola'],
  ['Galarian Mr. Mime', 'mr-mime-galar'],
  ['Unown ?', 'unown-question'],
  ['Unown-!', 'unown-exclamation'],
  ['unown d', 'unown-d'],
  ['メガリザードンＸ', 'charizard-mega-x'],
  ['Mega Charizard', 'charizard-mega-x charizard-mega-y'],
  ['G-Max Pikachu', 'pikachu-gmax'],
  ['Paldean Tauros (Blaze Breed)', 'tauros-paldea-blaze'],
  ['Galarian Darmanitan', 'darmanitan-galar'],
  ['Meowstic ♀', 'meowstic-f'],
  ['Kantonian Meowth', 'meowth'],
  ['ロコン(アローラのすがた)', 'vulpix-alola'],
  ['식스테일 (알로라의 모습)', 'vulpix-alola'],
  ['六尾（阿罗拉的样子）', 'vulpix-alola'],
  ['Rotom Lavado', 'rotom-wash'],
  ['Landorus-T', 'landorus-therian'],
  ['h-zorua', 'zorua-hisui'],
  ['Marowak-A', 'marowak-alola'],
  ['Deoxys-D', 'deoxys-defense'],
  ['darmanitan-galar-standard', 'darmanitan-galar'],
  ['toxtricity-amped-gmax', 'toxtricity-gmax'],
  ['urshifu-single-strike-gmax', 'urshifu-gmax'],
  ['minior-red-meteor', 'minior-meteor'],
  ['rockruff-own-tempo', 'rockruff-dusk'],
  ['frillish-male', 'frillish'],
  ['minior-blue-meteor', 'minior-meteor'],
  ['mimikyu-totem-disguised', 'mimikyu-totem'],
  ['spewpa-poke-ball', 'spewpa'],
  ['koraidon-gliding-build', 'koraidon'],
  ['Alcremie (Matcha)', 'alcremie-matcha-cream'],
  ['Alcremie Ruby', 'alcremie-ruby-cream alcremie-ruby-swirl'],
  ['alcremie-ruby-cream-strawberry-sweet', 'alcremie-ruby-cream'],
  ['Alcremie Vanilla Cream Strawberry', 'alcremie'],
  ['Alcremie (Mint Cream, Flower Form)', 'alcremie-mint-cream-flower-sweet'],
  ['Meowth', ''],
])('%s names the forms %j', (name, ids) => {
  expect(
    catalog
      .identify(name)
      ?.forms.map(({ id }) => id)
      .join(' '),
  ).toBe(ids);
});

test.each([
  ['charzard', 'Charizard'],
  ['mwe', 'Mew'],
  ['eve', 'Eevee'],
  ['gyrados', 'Gyarados'],
  ['ninetails', 'Ninetales'],
  ['bulba', 'Bulbasaur'],
  ['alolan vulpx', 'Vulpix'],
  ['Glurack', 'Charizard'],
  ['ピカチュ', 'Pikachu'],
  ['nidoran', 'Nidoran♀'],
])('%s suggests %s first', (typed, name) => {
  expect(catalog.suggest(typed)[0]?.name).toBe(name);
});

test.each([
  '',
  'a',
  'asdf',
  'qwerty',
  'xyzzy',
  'foobar',
  'hello',
  'zzzzzz',
  '!!!',
  'NEVER GONNA GIVE YOU UP',
  'z'.repeat(200),
])('%j suggests nothing', (typed) => expect(catalog.suggest(typed)).toEqual([]));

test.each([
  'Mow',
  'Abby',
  'Arbor',
  'Total',
  'Dragon',
  '呆呆鸟',
  'ニドリーヌ',
  'ピカチュ',
  '피카추',
])('%s is corrected to no species', (typed) => expect(catalog.misspeltAs(typed)).toEqual([]));

test.each([
  ['Vulpx', 'Vulpix'],
  ['Pikahcu', 'Pikachu'],
  ['Ninetails', 'Ninetales'],
  ['Glurack', 'Charizard'],
])('%s is corrected to %s', (typed, name) => {
  expect(catalog.misspeltAs(typed).map((species) => species.name)).toEqual([name]);
});
