// What small programs and spreadsheets do to a file.
import { describe, expect, it } from 'vitest';
import { writePokedexTxt } from '../../src/files/pokedex-txt/write.js';
import { read } from './helpers.js';

describe('a missing line break', () => {
  it.each([
    ['Ash\nE;Pikachu;25;SparksP;Sparky;5;S', 2],
    ['Ash\nE;Pikachu;25;SparksP;Sparky;5;SP;Volt;6;N', 2],
    ['Ash\nE;Pikachu;25;Sparks.E;Mew;151;Rare', 2],
    ['Ash\nE;25;Pikachu;Sparks.E;151;Mew;Rare', 2],
    ['25;Pikachu;Sparks;Sparky;5;S7;Squirtle;Shy;Bubble;6;N', 1],
    ['25;Pikachu;Sparks;Sparky;5;S;7;Squirtle;Shy;Bubble;6;N', 1],
    ['25;Sparky;26;Raichu;Zaps.4;Ember;5;Charmeleon;Cross', 1],
    ['25;Sparky;26;Raichu4;Ember;5;Charmeleon', 1],
  ])('is an error in %j', (source, line) => {
    expect(read(source).errors).toEqual([`${line} AMBIGUOUS_FILE`]);
  });

  it.each([
    'Ash\nE;Charmander;4;FIRE;Kanto;1',
    'Ash\nE;Pikachu;25;HP;35;Speed;90',
    '25;Pikachu;Height;4;Weight;60;Sparky;5;S',
    '233;Duck;474;Porygon-Z;Was Porygon2; odd',
  ])('is not seen in %j', (source) => {
    expect(read(source).errors).toEqual([]);
  });

  it('is not seen in an export whose description looks like one', () => {
    const species = [{ number: 151, name: 'Mew', description: 'RareP;a;5;S', pokemon: [] }];
    const text = writePokedexTxt({ trainerName: 'Ash', speciesLineOrder: 'NAME_FIRST', species });
    expect(read(text).records.species).toEqual(species);
  });
});

describe('a spreadsheet', () => {
  it.each([
    'Ash,\nE;Pikachu;25;Quick, yellow\nP;Sparky;5;S,\nE;Mew;151;Rare,\n',
    '25;Pikachu;Quick, small, yellow;Sparky;5;S\n7;Squirtle;Shy;Bubble;6;N,,\n',
    '25;Sparky;26;Raichu;Quick, orange\n133;Fluff;197;Umbreon,\n',
  ])('that expected commas may pad %j', (source) => {
    expect(read(source)).toEqual({ ...read(source.replace(/,+$/gm, '')), errors: [] });
  });

  it('is not blamed for a description that ends in a comma', () => {
    expect(read('Ash, Jr\nE;Mew;151;Rare,\n').records.species[0].description).toBe('Rare,');
  });

  it('may number the columns in place of naming them', () => {
    const line = '25;Sparky;26;Raichu\n';
    expect(read(`Column1;Column2;Column3;Column4\n${line}`)).toEqual({
      ...read(line),
      warnings: ['1 LINE_IGNORED'],
    });
  });
});

describe('accents', () => {
  const described = (bytes) => read(Buffer.from(`Ash\nE;Mew;151;${bytes}\n`, 'latin1'));

  it('survive a buffer that cut the last one in half', () => {
    const { records, warnings } = described('Pok\xc3\xa9mon peque\xc3');
    expect(records.species[0].description).toBe('Pokémon peque\ufffd');
    expect(warnings).toEqual(['2 BAD_ENCODING']);
  });

  it.each([
    ['MS-DOS', 'Pok\x82mon'],
    ['Mac Roman', 'Pok\x8emon'],
    ['UTF-8 encoded twice', 'Pok\xc3\x83\xc2\xa9mon'],
  ])('in %s give a warning', (_, bytes) => {
    expect(described(bytes).warnings).toEqual(['2 BAD_ENCODING']);
  });
});

it.each(['MEW - PSYCHIC - KANTO', 'MEW: PSYCHIC - KANTO'])('the name in %j is MEW', (entry) => {
  expect(read(`1\n${entry}`).records.entries[0].name).toBe('MEW');
});
