import { quote } from '../../domain/errors.js';
import { runConsole, type LineConsole } from '../console/line-console.js';
import { continueIfStdoutCloses } from '../failure.js';
import { applyEvents } from './apply-file.js';
import { ENGLISH, type Messages } from './english.js';
import { save, start } from './load-and-save.js';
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

/** Follows gettext: LANGUAGE lists preferences, unless the locale is plain C. */
export function prefersSpanish(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): boolean {
  const locale =
    [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean) ??
    (platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '');
  if (locale === 'C' || locale === 'POSIX') return false;
  const languages = [...(env.LANGUAGE?.split(':') ?? []), locale].map((name) =>
    name.toLowerCase().replace(/[-_.@].*/, ''),
  );
  return languages.find((language) => language === 'es' || language === 'en') === 'es';
}

export function menu(): Promise<void> {
  // A piped G must save even if nobody reads the answers before it.
  continueIfStdoutCloses();
  const text = prefersSpanish(process.env, process.platform) ? SPANISH : ENGLISH;
  let session: Session | undefined;

  function noteUnsaved(io: LineConsole): void {
    if (session?.hasUnsavedChanges) io.warn(text.unsaved);
  }

  return runConsole(async (io) => {
    const screen = { io, text };
    for (;;) {
      const key = await nextKey(screen, session ? AFTER_START : BEFORE_START);
      if (key === undefined || (key === 'S' && (await mayQuit(screen, session)))) break;
      if (key === 'H') showHelp(screen);
      else if (key === 'I') session = await start(screen);
      else if (key !== 'S' && session) await ACTIONS[key](screen, session);
    }
    noteUnsaved(io);
  }, noteUnsaved);
}

/** Shows the valid keys until one of them is given. Undefined at the end of input. */
async function nextKey(
  { io, text }: Screen,
  rows: readonly (readonly Key[])[],
): Promise<Key | undefined> {
  while (!io.hasEnded) {
    if (io.isInteractive) io.print('');
    for (const row of rows) {
      io.print(row.map((key) => `[${key}] ${text.keys[key].label}`).join('  '));
    }
    let typed: string | undefined = '';
    while (typed === '') typed = (await io.read('> '))?.trim();
    if (typed === undefined) return undefined;
    const wanted = typed.toUpperCase();
    const key = rows.flat().find((valid) => valid === wanted);
    if (key) return key;
    io.print(text.wrongKey(quote(typed)));
  }
  return undefined;
}

function showHelp({ io, text }: Screen): void {
  for (const [key, { help }] of Object.entries(text.keys)) io.print(`  ${key}  ${help}`);
}

async function mayQuit({ io, text }: Screen, session?: Session): Promise<boolean> {
  if (!io.isInteractive || !session?.hasUnsavedChanges) return true;
  const answer = await io.read(`${text.askQuit} `);
  return answer === undefined || text.yes.test(answer.trim());
}
