import { describe, expect, it } from 'vitest';
import { fixture, read } from './helpers.js';

const sighting = '94;Gengar;Hides ;  laughs;Shade;44;S\n';
const evolution = '25;Sparky;26;Raichu;Zaps; a lot\n';

describe('avistamientos.txt', () => {
  it('counts from both ends, and keeps the description exactly', () => {
    const species = { number: 94, name: 'Gengar', description: 'Hides ;  laughs' };
    expect(read(sighting).records.sightings).toEqual([
      { species, nickname: 'Shade', level: 44, captured: true },
    ]);
  });

  it.each([
    '"94";"Gengar";"Hides ;  laughs";"Shade";"44";"S";""',
    '#094,Gengar,Hides ;  laughs,Shade,44.0,TRUE,,',
    '94\tGengar\tHides \t  laughs\tShade\t44\ty',
  ])('reads %j', (source) => {
    expect(read(source)).toEqual(read(sighting));
  });

  it('ignores a title and a header', () => {
    expect(read(`Marzo;;\nNº;Especie;Descripción;Apodo;Nivel;Capturado\n${sighting}`)).toEqual({
      ...read(sighting),
      warnings: ['1 LINE_IGNORED', '2 LINE_IGNORED'],
    });
  });

  it('refuses a file whose header has the columns in another order', () => {
    const file = read(`number;species;nickname;description;level;captured\n${sighting}`);
    expect([file.records, file.errors]).toEqual([null, ['1 AMBIGUOUS_FILE']]);
  });

  it.each([
    'seven;Squirtle;Shy;Bubble;nine;maybe',
    '7 Squirtle Shy Bubble 9 S',
    '7;Squirtle;Bubble;9;S',
    'Squirtle;Bubble',
    'x;Pokemon;Text;Nick;five;S',
  ])('does not take %j for a heading', (line) => {
    expect(read(`${line}\n${sighting}`)).toEqual({ ...read(sighting), errors: ['1 BAD_LINE'] });
  });

  it('says when commas leave the nickname in doubt', () => {
    expect(read('7,Squirtle,Shy, small,Bubble,9,S').warnings).toEqual(['1 AMBIGUOUS_FILE']);
  });
});

describe('evoluciones.txt', () => {
  it('reads a description that holds a ";", and none', () => {
    expect(read(`${evolution}133;;197;Umbreon`).records.evolutions).toEqual([
      {
        number: 25,
        nickname: 'Sparky',
        into: { number: 26, name: 'Raichu', description: 'Zaps; a lot' },
      },
      { number: 133, nickname: null, into: { number: 197, name: 'Umbreon', description: null } },
    ]);
  });

  it('ignores a header', () => {
    expect(read(`number;nickname;new number;new species;description\n${evolution}`)).toEqual({
      ...read(evolution),
      warnings: ['1 LINE_IGNORED'],
    });
  });
});

it.each([
  [sighting, 'Total;;;;44;'],
  [evolution, 'TOTAL: 1'],
  ['Ana\nE;Mew;151;Rare\nP;Pink;5;S\n', 'Total;1'],
])('ignores a total under %j', (records, total) => {
  expect(read(records + total)).toEqual({
    ...read(records),
    warnings: [`${records.split('\n').length} LINE_IGNORED`],
  });
});

describe('the format', () => {
  it.each([
    ['pokedex.txt', 'POKEDEX_TXT'],
    ['avistamientos.txt', 'SIGHTINGS_TXT'],
    ['evoluciones.txt', 'EVOLUTIONS_TXT'],
    ['pasted-list.txt', 'ENTRY_LIST'],
  ])('of %s is detected, and no other can be forced', (name, format) => {
    expect(read(fixture(name))).toMatchObject({ records: { format }, errors: [], warnings: [] });
    for (const forced of ['POKEDEX_TXT', 'SIGHTINGS_TXT', 'EVOLUTIONS_TXT', 'ENTRY_LIST']) {
      const errors = forced === format ? [] : ['null UNKNOWN_FORMAT'];
      expect(read(fixture(name), forced).errors).toEqual(errors);
    }
  });

  it('must be named when two fit', () => {
    expect(read('25;Pika;26;Rai;5;S').errors).toEqual(['null AMBIGUOUS_FILE']);
    expect(read('25;Pika;26;Rai;5;S', 'SIGHTINGS_TXT').errors).toEqual([]);
  });

  it('of a lone name is pokedex.txt, with a warning', () => {
    expect(read('Ash Ketchum\n')).toMatchObject({
      records: { trainerName: 'Ash Ketchum', species: [] },
      warnings: ['1 AMBIGUOUS_FILE'],
    });
  });

  it.each(['Ash', 'this is not a name\n'])('of the lone line %j must be named', (source) => {
    expect(read(source).errors).toEqual(['1 UNKNOWN_FORMAT']);
    expect(read(source, 'POKEDEX_TXT').records.trainerName).toBe(source.trim());
  });
});
