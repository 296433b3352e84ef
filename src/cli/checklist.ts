import type {
  ChecklistDetailsFragment as Checklist,
  ChecklistInput,
  ChecklistQuery,
  PokedexClient,
  SlotDetailsFragment as Slot,
} from '../client/index.js';
import { quote } from '../domain/errors.js';
import { figure } from '../domain/limits.js';
import { nameKey } from '../domain/vocabulary.js';
import { formatName, type ChecklistFlags, type ConnectFlags } from './command-options.js';
import { printable } from './escape.js';
import { CommandFailure, EXIT } from './failure.js';
import { readToOutput } from './output.js';
import { withTrainer } from './with-trainer.js';

const GENDER_SIGNS = { MALE: '♂', FEMALE: '♀', GENDERLESS: '' };

function checklistInputOf(flags: ChecklistFlags): ChecklistInput {
  const { dex, slots, shiny, game, onlyFormsOfItsGames } = flags;
  return { dex, slots, shiny, game, onlyFormsOfItsGames };
}

async function savedAs(client: PokedexClient, name: string): Promise<Checklist[]> {
  const all = (await client.checklists()) ?? [];
  const exact = all.filter((one) => one.id === name || one.name === name);
  return exact.length > 0 ? exact : all.filter((one) => nameKey(one.name ?? '') === nameKey(name));
}

export function isSaved(name: string, flags: ConnectFlags): Promise<boolean> {
  return withTrainer(flags, async (client) => (await savedAs(client, name)).length > 0);
}

async function idOf(client: PokedexClient, name: string): Promise<string> {
  const ids = (await savedAs(client, name)).flatMap(({ id }) => id ?? []);
  if (ids[0] && !ids[1]) return ids[0];
  throw new CommandFailure(
    ids[0]
      ? `Several checklists are called ${quote(name)}. Give one of their ids: ${ids.join(', ')}.`
      : `No checklist is called ${quote(name)}. "pokedex checklist list" shows them, and --dex shows a dex that is not saved.`,
  );
}

/** A saved one's name or the choices of any other, checked before a connection is made. */
export function chosenChecklist(
  name: string | undefined,
  flags: ChecklistFlags,
): (client: PokedexClient) => Promise<{ id?: string; input?: ChecklistInput }> {
  const input = checklistInputOf(flags);
  if (name !== undefined && Object.values(input).some(Boolean)) {
    const message =
      'Give the name of a saved checklist, or --dex, --slots, --shiny and --game, but not both.';
    throw new CommandFailure(message, EXIT.usage);
  }
  return async (client) => (name === undefined ? { input } : { id: await idOf(client, name) });
}

/** Of a slot or a Pokémon: `Vulpix-Alola ♀` */
export function formWithGender({
  species,
  form,
  gender,
}: Pick<Slot, 'species' | 'form' | 'gender'>): string {
  return [(form ?? species).name, gender && GENDER_SIGNS[gender]].filter(Boolean).join(' ');
}

/** `Paldea, by forms, shiny: 12 of 400` */
export function headline(checklist: Checklist | undefined): string {
  if (!checklist) return '';
  const { name, dex, dexId, slotKind, shiny, game, problem, filled, total } = checklist;
  const kind = `by ${formatName(slotKind).replaceAll('-', ' ')}`;
  const choices = [
    dex?.name ?? dexId,
    kind,
    shiny && 'shiny',
    game && `in ${game}`,
    checklist.onlyFormsOfItsGames && 'only forms of its games',
  ];
  const described = choices.filter(Boolean).join(', ');
  const counts = problem ?? `${figure(filled)} of ${figure(total)}`;
  return printable(`${name === null ? described : `${name} (${described})`}: ${counts}`);
}

function slotLines({ slots, reachable }: NonNullable<ChecklistQuery['checklist']>): string[] {
  const placeOf = ({ box, row, column }: Slot): string => `${box}.${row}.${column}`;
  const sources = new Map(reachable.map(({ slot, from }) => [placeOf(slot), from.name]));
  return slots.nodes.flatMap((slot, index) => {
    const { box, row, column, number, filled, wanted, forTrade } = slot;
    const source = sources.get(placeOf(slot));
    const remarks = [wanted && 'wanted', forTrade && 'for trade', source && `evolve ${source}`];
    const parts = [
      `  [${filled ? 'x' : ' '}] ${row}.${column} ${String(number).padStart(4)} ${formWithGender(slot)}`,
      remarks.some(Boolean) && `(${remarks.filter(Boolean).join(', ')})`,
    ];
    const line = parts.filter(Boolean).join(' ');
    return slots.nodes[index - 1]?.box === box ? line : [`Box ${box}`, line];
  });
}

export async function showChecklist(
  name: string | undefined,
  flags: ChecklistFlags,
): Promise<void> {
  const { missing, csv, output = '-' } = flags;
  const choose = chosenChecklist(name, flags);
  await readToOutput(flags, async (client) => {
    const asked = { ...(await choose(client)), filled: missing && false };
    if (csv ?? /\.csv$/i.test(output)) return (await client.exportChecklist(asked))?.csv ?? '';
    const checklist = await client.checklist(asked);
    return checklist ? `${[headline(checklist), ...slotLines(checklist)].join('\n')}\n` : '';
  });
}

export async function listChecklists(flags: ConnectFlags): Promise<void> {
  const text = await withTrainer(flags, async (client) =>
    ((await client.checklists()) ?? []).map(headline).join('\n'),
  );
  if (text === '') console.error('No checklist is saved. "pokedex checklist save NAME" saves one.');
  else console.log(text);
}

/** A name that is saved already gets the new choices. */
export async function saveChecklist(name: string, flags: ChecklistFlags): Promise<void> {
  const saved = await withTrainer(flags, async (client) => {
    const [known] = await savedAs(client, name);
    const which = known ? { id: await idOf(client, name), name: known.name ?? name } : { name };
    return headline(
      (await client.saveChecklist({ ...which, input: checklistInputOf(flags) }))?.checklist,
    );
  });
  console.error(`Saved ${saved}`);
}

export async function renameChecklist(
  old: string,
  name: string,
  flags: ConnectFlags,
): Promise<void> {
  const renamed = await withTrainer(flags, async (client) =>
    headline((await client.renameChecklist({ id: await idOf(client, old), name }))?.checklist),
  );
  console.error(`Renamed it to ${renamed}`);
}

export async function deleteChecklist(name: string, flags: ConnectFlags): Promise<void> {
  const deleted = await withTrainer(flags, async (client) =>
    headline((await client.deleteChecklist({ id: await idOf(client, name) }))?.checklist),
  );
  console.error(`Deleted ${deleted}`);
}
