import { quote } from '../../domain/errors.js';
import { entryText } from '../../domain/vocabulary.js';
import { splitDetails } from '../../files/entry-list/details.js';
import { isCount } from '../../files/entry-list/entry-list-reader.js';
import { runConsole, type LineConsole } from '../console/line-console.js';
import { EntryIndex, type Entry } from './entry-index.js';
import { readEntries } from './read-entries.js';
import { nextTerm } from './terms.js';

const PROMPT = 'buscar> ';
const GREETING =
  'Escribe un nombre, una región o un tipo, o empieza por el número de entradas de tu lista.\nBUEN DATO termina.';

export function search(): Promise<void> {
  return runConsole(async (io) => {
    if (io.isInteractive) io.warn(GREETING);
    const first = await nextTerm(io, PROMPT);
    if (first !== undefined && isCount(first)) {
      const index = new EntryIndex(await readEntries(io, first));
      await answerAll(io, index, await nextTerm(io, PROMPT));
    } else {
      await answerAll(io, new EntryIndex(await nationalEntries()), first);
    }
  });
}

async function nationalEntries(): Promise<Entry[]> {
  const { loadCatalog } = await import('../../catalog/catalog.js');
  return loadCatalog().all.map(({ name, types, region }) => ({
    name: name.toUpperCase(),
    text: entryText(types, region),
    types,
    region,
  }));
}

async function answerAll(io: LineConsole, index: EntryIndex, first?: string): Promise<void> {
  let searches = 0;
  let useless = 0;
  let hasWarned = false;
  for (let term = first; term !== undefined; term = await nextTerm(io, PROMPT)) {
    const answer = index.answer(term);
    io.print(answer ?? '¡Váyanse a Digimon, inútiles!');
    searches++;
    if (answer !== undefined) continue;
    useless++;
    if (!hasWarned && splitDetails(term)) {
      hasWarned = true;
      io.warn(
        `stdin:${io.lineNumber}: ${quote(term)} looks like an entry, but was read as a search. A list's first line must be the count of all its entries.`,
      );
    }
  }
  io.print(
    `Gracias por usar la Pokedex. Tu total de busquedas ha sido de ${searches}, de las cuales ${useless} han sido inutiles por tu parte.`,
  );
}
