// `pokedex checklist plan`: the empty slots, grouped by game and way.
import { gameCalled, loadGames } from '../catalog/tables/games.js';
import type { PlanQuery, SlotDetailsFragment as Slot } from '../client/index.js';
import { quote } from '../domain/errors.js';
import { groupBy } from '../domain/group-by.js';
import { figure } from '../domain/limits.js';
import { chosenChecklist, headline, isSaved, showChecklist, formWithGender } from './checklist.js';
import type { ChecklistFlags } from './command-options.js';
import { CommandFailure, EXIT } from './failure.js';
import { readToOutput } from './output.js';

type Step = NonNullable<PlanQuery['checklist']>['plan']['nodes'][number];

export interface PlanFlags extends ChecklistFlags {
  readonly games?: readonly string[];
}

/** In the order in which they are printed. */
const WAYS: Record<Step['way'], string> = {
  EVOLVE: 'Evolve in',
  BREED: 'Breed in',
  CATCH: 'Catch or be given in',
  OTHER_VERSION: 'Trade from',
  ELSEWHERE: 'Bring from',
  UNKNOWN: 'No way is known',
};

/** "Let's Go, Pikachu!" has a comma of its own. */
function gameIdsIn(words: string): string[] {
  return (gameCalled(words) ? [words] : words.split(',')).map((name) => {
    const game = gameCalled(name);
    if (game) return game.id;
    const expected = loadGames().all.map(({ id }) => id);
    const message = `--games takes single games, but got ${quote(name.trim())}. They are ${expected.join(', ')}.`;
    throw new CommandFailure(message, EXIT.usage);
  });
}

function headingOf({ way, game }: Step): string {
  if (game) return `${WAYS[way]} ${game.name}`;
  return way === 'ELSEWHERE' ? 'Given only at events' : WAYS[way];
}

function placesOf({ places, placeCount }: Step): string {
  const more = placeCount > places.length ? ` and ${placeCount - places.length} more` : '';
  return places.map(({ name }) => name).join(', ') + more;
}

const HINTS: Record<Step['hints'][number], string> = {
  MOVE_FIRST: 'move it there first',
  GO_POSTCARD: 'it takes a postcard from Pokémon GO',
  NOT_IN_GAME: "it cannot be in the checklist's game",
  MOVE_AFTERWARDS: "then move it to the checklist's game",
};

function wayOf(step: Step): string {
  const { way, form, from, partner, heldItem, evolutions, empties } = step;
  const conditions = evolutions.map(({ condition }) => condition).join(', then ');
  if (!from) return '';
  if (way === 'EVOLVE') {
    const which = empties
      ? `your last ${from.name}, which empties its slot`
      : `a spare ${from.name}`;
    return `${which} (${conditions})`;
  }
  const evolving = conditions && `, then evolve (${conditions})`;
  const holding = heldItem ? ` holding ${heldItem.name}` : '';
  if (partner) return `${from.name}${holding} with ${partner.name}${evolving}`;

  const then =
    evolving + ((evolutions.at(-1)?.into ?? from).id === form.id ? '' : ', then change its form');
  if (step.placeCount === 0) return then ? `get ${from.name}${then}` : 'no place is known';
  return `${then && `${from.name} at `}${placesOf(step)}${then}`;
}

function adviceOf(step: Step): string {
  const instead = step.orEvolve && `or evolve your last ${step.orEvolve.name}`;
  return [wayOf(step), ...step.hints.map((hint) => HINTS[hint]), instead]
    .filter(Boolean)
    .join('; ');
}

function lineOf(step: Step): string {
  const slot: Slot = { ...step.slot, form: step.form };
  const advice = adviceOf(step);
  return `  ${String(slot.number).padStart(4)} ${formWithGender(slot)}${advice && `: ${advice}`}`;
}

/** The trainer's games in their order, each with its ways, and then what comes from others. */
function inGroups(steps: readonly Step[], games: readonly string[]): string[] {
  const rankOf = ({ game }: Step): number =>
    games.includes(game?.id ?? '') ? games.indexOf(game?.id ?? '') : games.length;
  const orderOf = ({ way }: Step): number => Object.keys(WAYS).indexOf(way);
  const sorted = steps.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || orderOf(a) - orderOf(b) || Number(!a.game) - Number(!b.game),
  );
  return [...groupBy(sorted, headingOf)].flatMap(([heading, group]) => [
    '',
    `${heading} (${figure(group.length)})`,
    ...group.map(lineOf),
  ]);
}

export async function showPlan(name: string | undefined, flags: PlanFlags): Promise<void> {
  if (!flags.games) {
    // Before there were plans, this command showed a checklist of that name.
    if (name === undefined && (await isSaved('plan', flags))) return showChecklist('plan', flags);
    throw new CommandFailure('Say which games you have, as in --games scarlet,sword.', EXIT.usage);
  }
  const games = flags.games.flatMap(gameIdsIn);
  const choose = chosenChecklist(name, flags);
  await readToOutput(flags, async (client) => {
    const checklist = await client.plan({ ...(await choose(client)), games });
    if (!checklist) return '';
    return `${[headline(checklist), ...inGroups(checklist.plan.nodes, games)].join('\n')}\n`;
  });
}
