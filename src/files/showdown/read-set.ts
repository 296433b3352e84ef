import { loadCatalog } from '../../catalog/catalog.js';
import { quote } from '../../domain/errors.js';
import { checkLevel, checkNickname } from '../../domain/fields.js';
import type { CollectionRow } from '../../domain/importing/collection-records.js';
import type { Problems } from '../../domain/importing/problems.js';
import type { Named } from '../../domain/national-dex.js';
import { attemptLine, BadLine } from '../rows/bad-line.js';
import { isFlag, readCaptured } from '../rows/values.js';
import type { SetLine } from './lines.js';

const DEFAULT_LEVEL = 100;

export interface PastedSet extends SetLine {
  readonly line: number;
  readonly attributes: Map<string, { readonly line: number; readonly value: string }>;
  /** Whether an attribute, a move or a nature follows its first line. */
  hasDetails: boolean;
}

/** Also "Samurot-Hisui", and a form that the catalog lacks. */
function identify(name: string, line: number, problems: Problems): Named | undefined {
  const catalog = loadCatalog();
  const exact = catalog.identify(name);
  // Showdown names every form but the default one.
  if (exact)
    return exact.forms.length > 0 ? exact : { ...exact, forms: [exact.species.defaultForm] };
  const parts = name.split('-');
  // No species' own name has more than two parts.
  for (const length of [2, 1]) {
    const base = parts.slice(0, length).join('-');
    const known = catalog.byName(base);
    const [species, ...others] = known ? [known] : catalog.misspeltAs(base);
    if (species === undefined || others.length > 0) continue;
    const words = parts.slice(length).join('-');
    const forms = words === '' ? [species.defaultForm] : catalog.formsCalled(species, words);
    if (!known) {
      const message = `${quote(base)} was read as a misspelling of ${species.name}.`;
      problems.warnings.add(line, 'MISSPELT_SPECIES', message);
    }
    if (forms.length === 0) {
      const message = `${species.name} has no form called ${quote(words)}, so its form is unknown.`;
      problems.warnings.add(line, 'UNKNOWN_FORM', message);
    }
    return { species, forms };
  }
  return undefined;
}

function readLevel(value: string): number | null {
  if (/^\d+$/.test(value)) return checkLevel(Number(value));
  throw new BadLine(`A level must be a whole number, but got ${quote(value)}.`);
}

function readShiny(value: string): boolean {
  // PKHeX tells the two kinds of sparkle apart.
  if (/^(star|square)$/i.test(value)) return true;
  if (isFlag(value)) return readCaptured(value);
  throw new BadLine(`Shiny must be Yes or No, but got ${quote(value)}.`);
}

/** Undefined, with a problem on the line at fault, for a set that cannot be read. */
export function readSet(set: PastedSet, problems: Problems): CollectionRow | undefined {
  const { line, gender } = set;
  const catalog = loadCatalog();
  const hasFormInBrackets = !catalog.identify(set.species) && catalog.identify(set.whole);
  const name = hasFormInBrackets ? set.whole : set.species;
  const named = identify(name, line, problems);
  if (!named) {
    if (set.hasDetails || set.hasItem || gender !== null) {
      const [likeliest] = problems.errors.count < 100 ? catalog.suggest(name) : [];
      const hint = likeliest ? ` Did you mean ${likeliest.name}?` : '';
      problems.errors.add(line, 'UNKNOWN_SPECIES', `No species is called ${quote(name)}.${hint}`);
    } else {
      const message = `${quote(set.whole)} names no species, so the line was skipped.`;
      problems.warnings.add(line, 'LINE_IGNORED', message);
    }
    return undefined;
  }
  const { species, forms } = named;
  if (forms.length > 1) {
    const message = `${quote(name)} may be ${forms.map((form) => form.name).join(' or ')}, so its form is unknown.`;
    problems.warnings.add(line, 'UNKNOWN_FORM', message);
  }
  const attribute = <Value>(
    key: string,
    read: (value: string) => Value,
    absent: Value,
  ): Value | undefined => {
    const given = set.attributes.get(key);
    return given ? attemptLine(problems, given.line, () => read(given.value)) : absent;
  };
  const nickname = attemptLine(problems, line, () =>
    hasFormInBrackets ? null : checkNickname(set.nickname),
  );
  const level = attribute('level', readLevel, DEFAULT_LEVEL);
  const shiny = attribute('shiny', readShiny, false);
  if (nickname === undefined || level === undefined || shiny === undefined) return undefined;
  const form = forms.length === 1 ? (forms[0]?.id ?? null) : null;
  return {
    line,
    species: { number: species.number, name: species.name, official: true },
    pokemon: { form, nickname, level, gender, shiny, captured: true },
  };
}
