import { expect, it } from 'vitest';
import { fixture, read } from './helpers.js';

const TEAM = fixture('team.txt').toString();

it('reads a team', () => {
  const { records, errors, warnings } = read(TEAM);
  expect([records.format, errors, warnings]).toEqual(['SHOWDOWN', [], []]);
  expect(records.rows.map(({ pokemon }) => pokemon)).toEqual([
    {
      form: 'pelipper',
      nickname: 'Nube',
      level: 50,
      gender: 'FEMALE',
      shiny: true,
      captured: true,
    },
    {
      form: 'samurott-hisui',
      nickname: null,
      level: 100,
      gender: null,
      shiny: false,
      captured: true,
    },
  ]);
});

it.each([
  ['without blank lines', TEAM.replaceAll('\n\n', '\n')],
  ['with doubled line ends', TEAM.replaceAll('\n', '\r\n\r\n')],
  ['as two teams', TEAM.replace('Samurott', '=== [gen9ou] Box/Second (old) ===\n\nSamurott')],
  [
    'with more lines',
    TEAM.replace('Level', 'OT: Ash\nEVs: 252 HP\nBold Nature\nTera Type: Water\nLevel'),
  ],
  ['with no item', TEAM.replace('Focus Sash', '(No Item)')],
  ["with PKHeX's additions", TEAM.replace('Shiny: Yes', 'Shiny: Square\n.Version=44')],
  [
    'in Spanish',
    TEAM.replace('Level:', 'Naturaleza Osada\nNivel:')
      .replace('Shiny: Yes', 'Variocolor: Sí')
      .replaceAll('Ability', 'Habilidad'),
  ],
  [
    'packed',
    'gen9]Rain|Nube|pelipper|damprock|1|surf,roost|Bold|252,,4,,,|F||S|50|,,,,,Water]Samurott-Hisui|||H|aquajet|||||||',
  ],
  [
    'packed, a set a line',
    'Nube|Pelipper|||surf|||F||S|50|\nSamurott-Hisui||focussash||aquajet|Jolly||||||\n',
  ],
])('reads it the same %s', (_, source) => {
  expect(read(source)).toEqual(read(TEAM));
});

it.each([
  [
    'Big (Bad) (Wolf) (Lucario) (M) @ Life Orb',
    448,
    { nickname: 'Big (Bad) (Wolf)', gender: 'MALE' },
  ],
  ['me@home (Porygon-Z)', 474, { nickname: 'me@home' }],
  ['-Level: 5- (Ho-Oh)', 250, { nickname: '-Level: 5-', level: 100 }],
  ['Type: Null @ Eviolite', 772, { nickname: null }],
  ['Nidoran-F (F)', 29, { gender: 'FEMALE' }],
  ['Charizard-Mega-X @ Charizardite X', 6, { form: 'charizard-mega-x' }],
  ['Aegislash-Blade', 681, { form: 'aegislash-blade' }],
  ['Vulpix (Alola)', 37, { form: 'vulpix-alola', nickname: null }],
])('reads the set %s', (line, number, pokemon) => {
  expect(read(`${line}\nAbility: Pressure\n- Protect\n`)).toMatchObject({
    records: { format: 'SHOWDOWN', rows: [{ species: { number }, pokemon }] },
    errors: [],
    warnings: [],
  });
});

it.each(['Pikachu @ Light Ball', 'Pikachu\n- Thunderbolt\n'])(
  'detects the lone set %j',
  (source) => {
    expect(read(source).records.format).toBe('SHOWDOWN');
  },
);

it.each([
  ['Samurott', 'Samurot', [], ['9 MISSPELT_SPECIES']],
  ['Hisui', 'Kanto2', [], ['9 UNKNOWN_FORM']],
  ['=== [gen9] Rain ===', 'My rain team', [], ['1 LINE_IGNORED']],
  ['Pelipper', 'Syclant', ['3 UNKNOWN_SPECIES'], []],
  ['Level: 50', 'Level: high', ['5 BAD_LINE'], []],
  ['Nube', 'a;b', ['3 BAD_USER_INPUT'], []],
  ['Samurott-Hisui @ Focus Sash', '', ['10 BAD_LINE'], []],
])('locates %s changed to %j', (before, after, errors, warnings) => {
  expect(read(TEAM.replace(before, after))).toMatchObject({ errors, warnings });
});
