// Titles, sections and the headings of tick columns: text that speaks of many Pokémon at once.
import { nameKey, regionNamed } from '../../../domain/vocabulary.js';
import type { Said, Status } from '../layout.js';

const LONGEST_LABEL = 60;
const SECTION =
  /^\W*((\d\w* |\p{L}+ )?(gen(eration|eraci[oó]n)?|box|caja|page|p[aá]gina|region|regi[oó]n)(?!\p{L})|\(?(empty|vac[ií]o|blank)\W*$)/iu;

const VERSION =
  '(fire|leaf|heart|soul|omega|alpha|ultra|brilliant|shining)?(red|blue|green|yellow|gold|silver|crystal|ruby|sapphire|emerald|diamond|pearl|platinum|black2?|white2?|sun|moon)|' +
  'x|y|sword|shield|scarlet|violet|letsgo(pikachu|eevee)?|(legends|leyendas)(arceus|za)|arceus|za|colosseum|xd|go|pogo|home|bank|' +
  'rby?|gsc?|rse?|frlg|dp(pt?)?|hgss|bw2?|b2w2|oras|sm|sumo|usum|lg[pe]e?|swsh|bdsp|pla|sv|scvi|plza|' +
  'rojo|azul|amarillo|oro|plata|rubi|zafiro|esmeralda|diamante|perla|platino|sol|luna|espada|escudo|escarlata|purpura';
/** Matched against a `nameKey`. */
export const GAME = new RegExp(`^(pokemon)?((${VERSION})(and)?){1,3}$`);

const word = (words: string): RegExp => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'iu');
const WORDS: readonly (readonly [RegExp, Said])[] = [
  [word('normal|regular|plain|standard|no[nt]?[- ]?shiny'), { SHINY: 'no' }],
  [word('shin(y|ies)|variocolor|brillante|✨'), { SHINY: 'yes' }],
  [word('females?|hembras?|♀|^f$'), { GENDER: 'female' }],
  [word('males?|machos?|♂|^m$'), { GENDER: 'male' }],
  [word('genderless|no gender|sin g[eé]nero|⚲'), { GENDER: 'genderless' }],
  ...['Alolan', 'Galarian', 'Hisuian', 'Paldean'].map((FORM) => [word(FORM), { FORM }] as const),
];
const OWNING = word(
  'caught|captured|owned|obtained|collected|have|has|got|in|en|capturad[oa]|tengo',
);
export const STATE = word('shadow|purified|lucky|alpha|gigantamax|gmax');

const LACK = word(
  'missing|need(s|ed)?|want(s|ed)?|wish(list|es)?|targets?|to (catch|get|find)|not (yet )?(caught|owned)|falta(n|ntes?)?|deseos',
);

const TITLE_FILLER =
  /pokemon|(living|national|form|poke)?dex|living|collection|coleccion|tracker|(check)?list(ade)?|\d+/g;
const TITLES: readonly (readonly [Status, RegExp])[] = [
  [
    'WANTED',
    /^(i?want(ed|s)?|.*wish(es)?|lookingfor|lf|seeking|busco|quiero|desead[oa]s?|deseos)$/,
  ],
  [
    'NOT_CAUGHT',
    /^((i|im)?(still)?(missing|need(ed|s)?)|uncaught|not(yet)?(caught|owned)(yet)?|i?donthave|(still|left|need)?to(catch|get|find)|(que)?(me)?falta(n|ntes?)?|pendientes?)$/,
  ],
  ['SEEN', /^(seen|vistos?|avistados?)$/],
  [
    'CAUGHT',
    /^(caught|captured|owned|obtained|collected|haves?|ihave|mine|(up|not)?fortrade|[un]?ft|offering|tengo|capturados?)$/,
  ],
];

/** "Generation 2", "Box 3", "Johto". */
export function isSection(cell: string): boolean {
  return cell.length <= LONGEST_LABEL && (SECTION.test(cell) || regionNamed(cell) !== undefined);
}

/** What "Shiny ♀" or "Caught in Sword" says of each tick under it. Undefined for other headings. */
export function saidBy(heading: string): Said | undefined {
  if (heading.length > LONGEST_LABEL) return undefined;
  let said: Said = {};
  let rest = heading.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})|_/gu, ' ');
  for (const [words, says] of WORDS) {
    if (words.test(rest)) said = { ...said, ...says };
    rest = rest.replace(words, ' ');
  }
  // "Lucky" alone may be a flag. "Caught lucky" is a Pokémon.
  const [state] = (OWNING.test(rest) && STATE.exec(rest)) || [];
  if (state !== undefined) [said, rest] = [{ ...said, FORM: state }, rest.replace(STATE, '')];
  rest = rest.replace(OWNING, '').replace(OWNING, '');
  const game = rest.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, '').replace(/\s+/g, ' ');
  if (game === '') return Object.keys(said).length > 0 ? said : undefined;
  return GAME.test(nameKey(game)) ? { ...said, GAME: game } : undefined;
}

/** "Missing from my dex", which no list of titles could foresee. */
export function mentionsLack(text: string): boolean {
  return text.length <= LONGEST_LABEL && LACK.test(text);
}

export interface Title {
  readonly status?: Status;
  readonly isShiny: boolean;
}

/** What "Wishlist", "Missing:" or "My shiny dex" says of the rows under it. */
export function titleIn(text: string): Title | undefined {
  if (text.length > LONGEST_LABEL) return undefined;
  const whole = nameKey(text.replace(/^\W*(my|mis?|our) /i, '')).replace(TITLE_FILLER, '');
  const key = whole.replace(/shin(y|ies)|variocolor/, '');
  const status = TITLES.find(([, words]) => words.test(key))?.[0];
  const isShiny = key !== whole;
  if (status) return { status, isShiny };
  const isWhole = isShiny ? /^(box)?$/.test(key) : /^(normal|regular)$/.test(key);
  return isWhole ? { isShiny } : undefined;
}

/** What "Wishlist" or "Still needed" says. Undefined for any other text. */
export function lackIn(text: string): 'WANTED' | 'NOT_CAUGHT' | undefined {
  const { status, isShiny } = titleIn(text) ?? {};
  return !isShiny && (status === 'WANTED' || status === 'NOT_CAUGHT') ? status : undefined;
}
