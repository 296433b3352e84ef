// `pokedex club`: who is here, and what they have.
import type { CompareQuery } from '../../client/index.js';
import { figure, LIMITS } from '../../domain/limits.js';
import { chosenChecklist } from '../checklist.js';
import type { ChecklistFlags, ConnectFlags, ListFlags } from '../command-options.js';
import { checkTrainer, ifInDoubt, withClient } from '../connect.js';
import { printable } from '../escape.js';
import { readAllPages } from '../pages.js';
import { POKEMON_HEADINGS, pokemonCells, speciesInputOf } from '../pokemon.js';
import { printJson, printLines, printList, tableLines } from '../print.js';
import { withTrainer } from '../with-trainer.js';

type Matches = NonNullable<CompareQuery['compare']>['theyOffer'];

export function visibilityText({ handle, visible }: { handle: string; visible: boolean }): string {
  return printable(
    visible
      ? `${handle} is visible: every trainer here can read their Pokémon, checklists and wishes, but no notes, and offer trades.`
      : `${handle} is hidden from the other trainers. "pokedex club visible" changes that.`,
  );
}

async function setVisible(visible: boolean, flags: ConnectFlags): Promise<void> {
  const result = await withTrainer(flags, (client) =>
    client.setVisible({ visible }).catch(ifInDoubt('It is safe to run this again.')),
  );
  if (result) console.error(visibilityText(result.trainer));
}

export function becomeVisible(flags: ConnectFlags): Promise<void> {
  return setVisible(true, flags);
}

export function becomeHidden(flags: ConnectFlags): Promise<void> {
  return setVisible(false, flags);
}

export async function listMembers(flags: ListFlags): Promise<void> {
  const members = await withClient(flags, (client) => readAllPages(client.members));
  printList(
    members,
    flags,
    ['#', 'HANDLE', 'CAUGHT', 'SHINY', 'POWER', 'NAME'],
    (member, index) => [
      String(index + 1),
      member.handle,
      figure(member.caught),
      figure(member.shiny),
      member.poweredOn ? 'on' : 'off',
      member.name,
    ],
  );
  if (members.length === 0) console.error('Nobody is visible yet. See "pokedex club visible".');
}

export async function whoHas(
  words: readonly string[],
  flags: ListFlags & { readonly shiny?: true },
): Promise<void> {
  const asked = { species: speciesInputOf(words), shiny: flags.shiny, first: LIMITS.pageSize };
  const offers = (await withClient(flags, (client) => client.whoHas(asked))) ?? [];
  printList(offers, flags, ['MEMBER', ...POKEMON_HEADINGS], ({ member, pokemon }) => [
    member.handle,
    ...pokemonCells(pokemon),
  ]);
  if (offers.length === 0) console.error('No member has one for trade.');
  if (offers.length === asked.first) console.error(`These are the first ${figure(asked.first)}.`);
}

function matchLines(heading: string, { nodes, totalCount }: Matches): string[] {
  const shown = nodes.length < totalCount ? `, of which the first ${figure(nodes.length)}` : '';
  return [
    `${heading} (${figure(totalCount)}${shown})`,
    ...tableLines(nodes.map((pokemon) => ['', ...pokemonCells(pokemon)])),
  ];
}

export async function compare(
  handle: string,
  checklistName: string | undefined,
  flags: ChecklistFlags & ListFlags,
): Promise<void> {
  checkTrainer(handle);
  const choose = chosenChecklist(checklistName, flags);
  const comparison = await withTrainer(flags, async (client) => {
    const { id, input } = await choose(client);
    return client.compare({ handle, checklistId: id, checklist: input, first: LIMITS.pageSize });
  });
  if (flags.json) printJson(comparison);
  else if (comparison) {
    printLines([
      ...matchLines(`${handle} offers, and you wish for`, comparison.theyOffer),
      ...matchLines(`${handle} offers, and your checklist lacks`, comparison.theyCanFill),
      ...matchLines(`You offer, and ${handle} wishes for`, comparison.iOffer),
    ]);
  }
}
