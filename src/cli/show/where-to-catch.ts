// The lines of `pokedex show` that say where a form is found.
import { encountersOf, linkEncounter, type Encounter } from '../../catalog/tables/encounters.js';
import type { Game } from '../../catalog/tables/games.js';
import { obtainableIn } from '../../catalog/tables/species-details.js';
import { nameOf } from '../../catalog/tables/tables.js';
import type { Form } from '../../domain/national-dex.js';
import { listed } from './listed.js';

const MOST_PLACES = 3;

/** Japan's first games are named as the later Red and Blue are. */
function namesOfGames(games: readonly Game[]): string {
  const names = games.map((game) => nameOf(game)).join(' / ');
  return games[0]?.id.endsWith('-japan') ? `${names} (Japan)` : names;
}

function encountersOfForm(form: Form, game?: Game): Encounter[] {
  const { species } = form;
  return encountersOf(species, game)
    .map((facts) => linkEncounter(species, facts))
    .filter((encounter) => (encounter.form ?? species.defaultForm) === form);
}

/** A line for each game. Red and Blue share one where their places are the same. */
function placesByGame(form: Form): string[] {
  const placesIn = new Map<Game, Set<string>>();
  for (const { game, location } of encountersOfForm(form)) {
    placesIn.set(game, (placesIn.get(game) ?? new Set<string>()).add(nameOf(location)));
  }
  const lines = new Map<string, { games: Game[]; places: string[] }>();
  for (const [game, places] of placesIn) {
    const key = [game.group.id, ...places].join();
    lines.set(key, { games: [...(lines.get(key)?.games ?? []), game], places: [...places] });
  }
  return [...lines.values()].map(
    ({ games, places }) => `${namesOfGames(games)}: ${listed(places, { most: MOST_PLACES })}`,
  );
}

/** A line for each encounter. */
function encountersIn(form: Form, game: Game): string[] {
  const lines = encountersOfForm(form, game).map((encounter) => {
    const { location, area, method, minLevel, maxLevel, chance, conditions } = encounter;
    const details = [
      nameOf(method),
      minLevel === maxLevel ? `level ${minLevel}` : `levels ${minLevel}-${maxLevel}`,
      ...(chance === null ? [] : [`${chance}%`]),
      ...conditions.map((condition) => nameOf(condition)),
    ];
    return `${nameOf(location)}${area === null ? '' : ` (${area})`}: ${details.join(', ')}`;
  });
  return lines.length > 0 ? lines : [`No place is known in ${nameOf(game)}.`];
}

/** The games that give its species, though no place in them is known. */
function otherGames(form: Form): string[] {
  // The catalog does not know which form they give.
  if (form.kind !== 'DEFAULT') return [];
  const placed = new Set(encountersOf(form.species).map(([gameId]) => gameId));
  return (obtainableIn(form.species) ?? [])
    .filter(({ games }) => !games.some(({ id }) => placed.has(id)))
    .map(({ games }) => `${namesOfGames(games)}: no place is known`);
}

export function whereToCatch(form: Form, game?: Game): string[] {
  return game ? encountersIn(form, game) : [...placesByGame(form), ...otherGames(form)];
}
