// What headings mean, in English and Spanish.
import type { ColumnField } from '../../../domain/importing/collection-records.js';
import { nameKey } from '../../../domain/vocabulary.js';

const LONGEST_HEADING = 40;

/** Besides the fields: columns that change how a row is read, and ones that only look useful. */
export type Meaning =
  | ColumnField
  | 'NAME'
  | 'ID'
  | 'STATUS'
  | 'MISSING'
  | 'MET_MONTH'
  | 'MET_DAY'
  | 'MET_YEAR'
  | 'IS_EGG'
  | 'IS_ANCESTOR'
  | 'OTHER_SPECIES'
  | 'OTHER';

const NO = '(no|n|nr|num|number|numero|id)';
const DEX = '(poke)?dex';
const CAUGHT =
  '(caught|captured|owned|obtained|collected|acquired|(capturad|atrapad|obtenid|conseguid)[oa]s?|gefangen|catturato)';

/** Matched against a heading's key. The first that fits is taken, and earlier columns of this list win. */
const PATTERNS: readonly (readonly [Meaning, string])[] = [
  ['SPECIES', '(pokemon)?(species|especies?)(name)?|nombreespecie|espece'],
  ['SPECIES', '(pokemons?|pkmn|poke|mon)(name|form)?|nombrepokemon'],
  ['NAME', '(english|en|full)?(name|nombre)(en|es|english|ingles|espanol)?|nom|nome'],
  ['NUMBER', `${NO}?(${DEX})?(national|nacional|natl?|n(?=dex))(${DEX})?${NO}?`],
  ['NUMBER', `${NO}?${DEX}(${NO}|entry)?|(pokemon|pkmn|species)${NO}|${NO}(pokemon|especie)`],
  ['ID', `#|${NO}`],
  [
    'FORM',
    '(pokemon|alt|alternate|regional)?(form[ae]?s?|variante?s?|variation)(name|regional|variant|gender|notes)?',
  ],
  ['NICKNAME', 'nick(name)?|apodo|mote|alias|surnom|spitzname'],
  ['LEVEL', '(current)?(level|lvl?|nivel|nv|niveau)(actual)?'],
  ['LEVEL', '(level|lvl?|nivel)(min|minimo|range)|min(imum)?(level|lvl)|possiblelevels'],
  ['CAUGHT', `(is|have|status|normal|regular)?${CAUGHT}(yn|sn|yesno|sino|status|it)?`],
  [
    'CAUGHT',
    '(doi|i)?(have|own|got)(it)?|(lo)?tengo|catch|captura|(in)?(my)?collection|encoleccion',
  ],
  ['MISSING', 'missing|need(ed)?|uncaught|notcaught|(me)?falta(nte)?|pendiente'],
  [
    'STATUS',
    '(in)?living(dex)?|(have|got|tengo)?(in|en)(home|box|caja)|registered|registrado|capture|done|completed?|check(ed|box)?|[✓✔☑✅x]',
  ],
  [
    'STATUS',
    '(dex|catch|capture|collection)?status|estado|(pokemon)?home|normal|regular|count|qty|quantity|amount|copies|cantidad',
  ],
  ['GENDER', 'gender|sexo?|genero|mf'],
  ['SHINY', `(is|es|have|${CAUGHT})?(shiny|variocolor|brillante)(yn|sn|${CAUGHT})?|✨`],
  ['GAME', `(game|juego|version|edicion)(${CAUGHT}(in)?)?|${CAUGHT}(in|en)(game)?`],
  ['GAME', '(origin(al)?|source)game|(game|juego)(of)?origi?e?n'],
  [
    'NOTES',
    '(my|personal|extra|additional)?(notes?|notas?|comments?|comentarios?|remarks?|observaciones|memo)',
  ],
  [
    'CAPTURED_AT',
    `(catch|capture|met|${CAUGHT})(date|on|at|el)|(date|fecha)(of)?(capture|captura|met|obtencion|${CAUGHT})`,
  ],
  ['CAPTURED_AT', 'date|fecha'],
  ['MET_YEAR', 'metyear'],
  ['MET_MONTH', 'metmonth'],
  ['MET_DAY', 'metday'],
  ['IS_EGG', 'isegg'],
  ['IS_ANCESTOR', 'ancestor'],
  [
    'OTHER_SPECIES',
    '.*(evol|evo$|family|familia|parent|ancest|prevo|tradefor|tradedfor).*|name[gul]',
  ],
  [
    'OTHER',
    'box|caja|slot|row|fila|col(umn)?|position|posicion|index|indice|order|orden|gen(eration)?|generacion|region|(type|tipo)[12]?|cp|pc|hp|seen|visto|lucky|favou?rite|favorito|legendary|legendario|mythical|isnicknamed',
  ],
  [
    'OTHER',
    `(met|catch|egg|max)level|(level|nivel)(max|met|caught)|scandate|(regional|local|kanto|johto|hoenn|sinnoh|unova|kalos|alola|galar|hisui|paldea)(${DEX})?${NO}?`,
  ],
];
const MATCHERS = PATTERNS.map(([meaning, keys]) => ({
  meaning,
  keys: new RegExp(`^(${keys})$`, 'u'),
}));

export interface Sense {
  readonly meaning: Meaning;
  /** Lower is surer. */
  readonly rank: number;
}

const MENTIONS_CAUGHT = new RegExp(`^¿?${CAUGHT}\\b`, 'i');

/** "Caught in Gen 3?", which no list of headings could foresee. */
export function mentionsCaught(heading: string): boolean {
  return heading.length <= LONGEST_HEADING && MENTIONS_CAUGHT.test(heading);
}

const SHINY_CAUGHT = new RegExp(`^(shiny|variocolor|brillante)?(${CAUGHT}|have)`);

/** "Shiny caught" or "Have shiny", as a sheet of nothing but shiny Pokémon heads its ticks. */
export function saysCaught(heading: string): boolean {
  return SHINY_CAUGHT.test(nameKey(heading));
}

/** A heading may go on to give instructions: "Caught? Tick the box when...". */
export function senseOf(heading: string): Sense | undefined {
  const [start = ''] = heading.slice(0, 2 * LONGEST_HEADING).split(/[\n(:?[]|\. | [-–—] /);
  return senseOfWords(heading) ?? senseOfWords(start);
}

function senseOfWords(words: string): Sense | undefined {
  if (words === '' || words.length > LONGEST_HEADING) return undefined;
  const key = nameKey(words.replace(/\s(del?|la)(?=\s)/gi, '').replaceAll('#', 'no'));
  const rank = MATCHERS.findIndex(({ keys }) => keys.test(key));
  const meaning = MATCHERS[rank]?.meaning;
  return meaning && { meaning, rank };
}
