import { InMemoryCache } from '@apollo/client';
import { relayStylePagination } from '@apollo/client/utilities';

/** Joins the pages of each list. Any argument but these two, such as a filter, makes another list. */
function paged(...fields: string[]) {
  const policy = relayStylePagination((args) =>
    Object.keys(args ?? {})
      .filter((name) => name !== 'first' && name !== 'after')
      .sort(),
  );
  return { fields: Object.fromEntries(fields.map((field) => [field, policy])) };
}

export function createCache(): InMemoryCache {
  return new InMemoryCache({
    typePolicies: {
      Query: paged(
        'allSpecies',
        'allForms',
        'allPokemon',
        'allMoves',
        'allAbilities',
        'allItems',
        'allNatures',
        'allTrainers',
        'wishes',
        'members',
      ),
      Species: paged('pokemon', 'learnset', 'encounters'),
      Form: paged('learnset', 'encounters'),
      Move: paged('learnedBy', 'learnedByForms'),
      Ability: paged('species', 'forms'),
      GameDex: paged('entries'),
      Trainer: paged('history'),

      // These can lack an id. Two queries' fields of one are joined, and do not replace each other.
      Checklist: { merge: true, ...paged('slots', 'plan') },
      Comparison: { merge: true, ...paged('theyOffer', 'theyCanFill', 'iOffer') },
      Progress: { merge: true, ...paged('missing') },
      ProgressCounts: { merge: true },
      Matchup: { merge: true },
      Sprites: { merge: true },
      Stats: { merge: true },

      // Its id is a Pokémon's, but it describes what one import did to that.
      ReportedPokemon: { keyFields: false },
    },
  });
}
