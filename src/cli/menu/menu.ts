import { quote } from '../../domain/errors.js';
import { converse, type Dialogue } from '../console/dialogue.js';
import { outliveClosedOutput } from '../failure.js';
import { applyEvents } from './apply-file.js';
import { ENGLISH, type Messages } from './english.js';
import { save, start } from './load-and-save.js';
import { prefersSpanish } from './locale.js';
import type { Screen, Session } from './session.js';
import { showHistory, showPokemon, showSpecies } from './show.js';
import { SPANISH } from './spanish.js';

type Key = keyof Messages['keys'];
type Action = (screen: Screen, session: Session) => Promise<void> | void;

/** The valid keys, in the rows in which they are shown. */
const BEFORE_START: readonly (readonly Key[])[] = [['I', 'H', 'S']];
const AFTER_START: readonly (readonly Key[])[] = [
  ['A', 'E', 'C', 'V'],
  ['M', 'P', 'G', 'H', 'S'],
];

const ACTIONS: Record<Exclude<Key, 'I' | 'H' | 'S'>, Action> = {
  A: (screen, session) => applyEvents(screen, session, 'avistamientos.txt', 'SIGHTINGS_TXT'),
  E: (screen, session) => applyEvents(screen, session, 'evoluciones.txt', 'EVOLUTIONS_TXT'),
  C: (screen, session) => showHistory(screen, session, 'CAPTURES'),
  V: (screen, session) => showHistory(screen, session, 'SIGHTINGS'),
  M: (screen, session) => showSpecies(screen, session.pokedex),
  P: (screen, session) => showPokemon(screen, session.pokedex),
  G: save,
};

export function menu(): Promise<void> {
  // A piped G must save even if nobody reads the answers before it.
  outliveClosedOutput();
  const text = prefersSpanish(process.env, process.platform) ? SPANISH : ENGLISH;
  let session: Session | undefined;

  function noteUnsaved(dialogue: Dialogue): void {
    if (session?.hasUnsavedChanges) dialogue.warn(text.unsaved);
  }

  return converse(async (dialogue) => {
    const screen = { dialogue, text };
    for (;;) {
      const key = await nextKey(screen, session ? AFTER_START : BEFORE_START);
      if (key === undefined || (key === 'S' && (await mayQuit(screen, session)))) break;
      if (key === 'H') showHelp(screen);
      else if (key === 'I') session = await start(screen);
      else if (key !== 'S' && session) await ACTIONS[key](screen, session);
    }
    noteUnsaved(dialogue);
  }, noteUnsaved);
}

/** Shows the valid keys until one of them is given. Undefined at the end of input. */
async function nextKey(
  { dialogue, text }: Screen,
  rows: readonly (readonly Key[])[],
): Promise<Key | undefined> {
  while (!dialogue.hasEnded) {
    if (dialogue.isInteractive) dialogue.print('');
    for (const row of rows) {
      dialogue.print(row.map((key) => `[${key}] ${text.keys[key].label}`).join('  '));
    }
    let typed: string | undefined = '';
    while (typed === '') typed = (await dialogue.read('> '))?.trim();
    if (typed === undefined) return undefined;
    const wanted = typed.toUpperCase();
    const key = rows.flat().find((valid) => valid === wanted);
    if (key) return key;
    dialogue.print(text.wrongKey(quote(typed)));
  }
  return undefined;
}

function showHelp({ dialogue, text }: Screen): void {
  for (const [key, { help }] of Object.entries(text.keys)) dialogue.print(`  ${key}  ${help}`);
}

async function mayQuit({ dialogue, text }: Screen, session?: Session): Promise<boolean> {
  if (!dialogue.isInteractive || !session?.hasUnsavedChanges) return true;
  const answer = await dialogue.read(`${text.askQuit} `);
  return answer === undefined || text.yes.test(answer.trim());
}
