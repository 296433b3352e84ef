import { describe, expect, it } from 'vitest';
import { firstError, fixture, read } from './helpers.js';

const clean = 'Ash\nE;Pikachu;25;Sparks, a lot\nP;Sparky;5;S\n';
const pokemonOf = (line) => read(`Ash\nE;Mew;151\n${line}`).records.species[0].pokemon[0];

describe('pokedex.txt', () => {
  it('reads species with their Pokémon', () => {
    const species = { number: 25, name: 'Pikachu', description: 'Sparks, a lot' };
    expect(read(clean)).toEqual({
      records: {
        format: 'POKEDEX_TXT',
        trainerName: 'Ash',
        speciesLineOrder: 'NAME_FIRST',
        species: [{ ...species, pokemon: [{ nickname: 'Sparky', level: 5, captured: true }] }],
      },
      errors: [],
      warnings: [],
    });
  });

  it('reads both orders of the E line', () => {
    expect(read(fixture('pokedex-number-first.txt')).records).toEqual({
      ...read(fixture('pokedex.txt')).records,
      speciesLineOrder: 'NUMBER_FIRST',
    });
  });

  it.each([
    'Ash;;;\n;;;\nE;Pikachu;025;Sparks, a lot;;\nP;Sparky;5.0;VERDADERO;\n',
    ' Ash \n e ; Pikachu ; #25 ; Sparks, a lot \n p ; Sparky ; 5 ; Sí ',
    '"Ash";"";""\n"E";"Pikachu";25;"Sparks, a lot"\n"P";"Sparky";5;"S"\n',
    'sep=;\n' + clean,
    '```csv\n' + clean + '```\n',
    'sep=,\nAsh,,,\nE,Pikachu,25,"Sparks, a lot"\nP,Sparky,5,yes\n',
    'Ash\nE,Pikachu,25,Sparks, a lot\nP,Sparky,5,1\n',
    clean.replaceAll(';', '\t'),
    'Ash\n"E;Pikachu;25;Sparks, a lot"\nP;Sparky;5;S\n',
  ])('reads %j as the clean file', (source) => {
    expect(read(source)).toEqual(read(clean));
  });

  it.each([
    ['My Pokédex\n' + clean, '1'],
    [clean.replace('\n', '\nSaved: 2024-03-02\n'), '2'],
    ['Tipo;Nombre;Número;Descripción\n' + clean, '1'],
    [clean.replace('\n', '\nE;name;number;description\n'), '2'],
  ])('ignores the heading in %j', (source, line) => {
    expect(read(source)).toEqual({ ...read(clean), warnings: [`${line} LINE_IGNORED`] });
  });

  it('does not choose between two lines that could be the name', () => {
    const { records, warnings } = read(`Misty\n${clean}`);
    expect([records.trainerName, warnings[0]]).toEqual([null, 'null NO_TRAINER_NAME']);
  });

  it('refuses the whole of a cell that holds a line break', () => {
    const source = `${clean}E;Mew;151;"Rare\nand pink"\nE;Ditto;132;6" tall`;
    expect(read(source).errors).toEqual(['4 BAD_USER_INPUT']);
    expect(firstError(source)).toContain('line break');
  });

  it('keeps quotes that are not a spreadsheet’s', () => {
    expect(pokemonOf('P;"Sparky";5;S').nickname).toBe('"Sparky"');
    expect(pokemonOf('P;"Sparky";"5";S').nickname).toBe('Sparky');
    expect(pokemonOf('P;"""Sparky""";5;S').nickname).toBe('"Sparky"');
  });

  it.each(['0', '', '-', '?'])('reads the level %j as unknown', (level) => {
    expect(pokemonOf(`P;;${level};falso`)).toEqual({
      nickname: null,
      level: null,
      captured: false,
    });
  });

  it('reads grouped digits unless they may be decimals', () => {
    expect(pokemonOf('P;a;1,025;S').level).toBe(1025);
    expect(firstError('Ash\nE;Mew;151\nP;a;20.000;S')).toContain('may mean 20 or 20000');
  });

  it('warns when the trainer’s line is missing', () => {
    const { records, warnings } = read('E;Mew;151\n');
    expect([records.trainerName, warnings]).toEqual([null, ['null NO_TRAINER_NAME']]);
  });

  it.each(['P;a;5', 'P;a;5.5;S', 'P;a;-5;S', 'P;a;5;maybe', 'P;a;b;5;S'])(
    'refuses only the line %j',
    (line) => {
      const { records, errors } = read(`${clean}${line}\nP;b;6;N`);
      expect(errors).toEqual(['4 BAD_LINE']);
      expect(records.species[0].pokemon).toHaveLength(2);
    },
  );

  it.each([
    'E;Eevee;abc;x',
    'E;Eevee;0;x',
    'E;133;134',
    'E',
    'X;Eevee;133;x',
    'Eevee;133;x',
    'E Eevee 133',
    'E;Name;Number',
    'P;a;5;SE;Eevee;133;x',
  ])('never gives the Pokémon under %j to the species before', (line) => {
    const { records, errors } = read(`${clean}${line}\nP;Lost;6;N\n`);
    expect(records).toEqual(read(clean).records);
    expect(errors).toEqual([expect.stringMatching(/^4 /), '5 BAD_LINE']);
  });

  it('refuses a Pokémon before any species', () => {
    expect(firstError('Ash\nP;a;5;S\n')).toBe(
      'This Pokémon has no species: no E line comes before it.',
    );
  });

  it.each(['E Mew 151 Rare', 'Mew;151;Rare', 'E,Mew,151'])(
    'does not take %j for a heading or a name',
    (line) => {
      const { records, errors } = read(clean.replace('\n', `\n${line}\n`));
      expect([records.trainerName, errors]).toEqual(['Ash', ['2 BAD_LINE']]);
    },
  );
});
