import { quote } from '../../domain/errors.js';
import { entryText } from '../../domain/vocabulary.js';
import { splitDetails } from '../../files/entry-list/details.js';
import { converse, type Dialogue } from '../console/dialogue.js';
import { EntryIndex, type Entry } from './entry-index.js';
import { isCount, readEntries } from './read-entries.js';
import { nextTerm } from './terms.js';

const PROMPT = 'buscar> ';
const GREETING =
  'Escribe un nombre, una región o un tipo, o empieza por el número de entradas de tu lista.\nBUEN DATO termina.';

export function search(): Promise<void> {
  return converse(async (dialogue) => {
    if (dialogue.isInteractive) dialogue.warn(GREETING);
    const first = await nextTerm(dialogue, PROMPT);
    if (first !== undefined && isCount(first)) {
      const index = new EntryIndex(await readEntries(dialogue, first));
      await answerAll(dialogue, index, await nextTerm(dialogue, PROMPT));
    } else {
      await answerAll(dialogue, new EntryIndex(await nationalEntries()), first);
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

async function answerAll(dialogue: Dialogue, index: EntryIndex, first?: string): Promise<void> {
  let searches = 0;
  let useless = 0;
  let hasWarned = false;
  for (let term = first; term !== undefined; term = await nextTerm(dialogue, PROMPT)) {
    const answer = index.answer(term);
    dialogue.print(answer ?? '¡Váyanse a Digimon, inútiles!');
    searches++;
    if (answer !== undefined) continue;
    useless++;
    if (!hasWarned && splitDetails(term)) {
      hasWarned = true;
      dialogue.warn(
        `stdin:${dialogue.lineNumber}: ${quote(term)} looks like an entry, but was read as a search. A list's first line must be the count of all its entries.`,
      );
    }
  }
  dialogue.print(
    `Gracias por usar la Pokedex. Tu total de busquedas ha sido de ${searches}, de las cuales ${useless} han sido inutiles por tu parte.`,
  );
}
