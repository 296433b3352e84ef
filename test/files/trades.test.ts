// Wishes, trades and the details that traders list, as other people's files spell them.
import { expect, it } from 'vitest';
import { readFile } from '../../src/files/read-file.js';
import { summary, workbook } from './tables.js';

const wishesIn = (source, choices = {}) =>
  readFile(source, undefined, choices).records?.wishes?.map(({ species }) => species);

it.each([
  ['statuses', 'Species,Status\nDitto,FT\nAbra,Not for trade\nMew,LF'],
  ['titles', 'For trade\nDitto\nNot for trade\nAbra\nLooking for\nMew'],
  ['columns', 'Species,Caught,Want,Available for trade?\nDitto,x,,FT\nAbra,x,,NFT\nMew,,x,'],
  ['marks', 'Species,Caught,Want,Trade\nDitto,x,,FT\nAbra,x,,NFT\nMew,,x,'],
  ['lists side by side', 'For trade,NFT,Looking for\nDitto,Abra,Mew'],
])('reads what is offered and wanted from %s', (_, source) => {
  expect(summary(source)).toMatchObject({ pokemon: ['Ditto for trade', 'Abra'], errors: [] });
  expect(wishesIn(source)).toEqual([151]);
});

it('warns of a wish that names no species, and reads the rest', () => {
  const source = 'Species,Caught,Wanted\nAbra,x,\nMew,,x\n9999,,x\nFakemon,,x';
  expect(summary(source)).toMatchObject({
    pokemon: ['Abra'],
    errors: [],
    warnings: ['LINE_IGNORED', 'LINE_IGNORED'],
  });
  expect(wishesIn(source)).toEqual([151]);
});

it('reads a sheet of wishes with the collection, unless a sheet is named', () => {
  const sheets = { Dex: [['Abra']], Wishlist: [['Mew'], ['Celebi']], 'For trade': [['Abra']] };
  const book = workbook(sheets);
  expect(summary(book)).toMatchObject({ pokemon: ['Abra'], warnings: ['AMBIGUOUS_FILE'] });
  expect([wishesIn(book), wishesIn(book, { sheet: 'Dex' })]).toEqual([[151, 251], undefined]);
});

it.each([
  'Species,Ball,Nature,Ability (slot)\nEevee,Moon,"Timid (+Spe, -Atk)",Anticipation (HA)',
  '[{"name":"eevee","ball":"moon","nature":{"name":"timid"},"ability":{"name":"anticipation"}}]',
  'Eevee|||anticipation|tackle|Timid||||||,,moonball',
  `Eevee\nAbility: Anticipation\nBall: Moon Ball\nOT: ${'long'.repeat(30)}\nTimid Nature`,
])('names the ball, nature and ability in %j', (source) => {
  expect(readFile(source).records).toMatchObject({
    rows: [{ pokemon: { ball: 'Moon Ball', nature: 'Timid', ability: 'Anticipation' } }],
  });
});

it.each([
  'Name,ft\nOnix,28\nMew,1',
  'Name,Caught,Trade\nOnix,x,x\nMew,x,',
  'Name,Ability\nOnix,Rock Head / Sturdy\nMew,Synchronize',
])('takes no detail from what is said of the species in %j', (source) => {
  expect(summary(source).pokemon).toEqual(['Onix', 'Mew']);
});
