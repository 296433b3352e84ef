// What fields cost, by `Type.field`.
import { LIMITS } from '../../domain/limits.js';

/** What a cost depends on besides the query and its variables. */
export interface Scale {
  /** How many the trainer has. */
  readonly pokemon: number;
  readonly species: number;
  readonly requestBytes: number;
}

export type Estimate = number | ((scale: Scale) => number);

export interface ListSize {
  /** The longest that the list gets. A `first` argument lowers it. */
  readonly most: Estimate;
  /** Its mean length over many parents, rounded up. Default: `most`. */
  readonly usual?: number;
  /** Its items over all parents, where that is known better than from `usual`. */
  readonly total?: Estimate;
  /** Its items have one parent each, so the mean holds wherever the parents differ. */
  readonly isTree?: true;
}

const OFFICIAL_SPECIES = 1_025;
const PAGE: ListSize = { most: LIMITS.pageSize };
const TYPES: ListSize = { most: 18 };
const SPECIES_OF_A_KIND: ListSize = {
  most: ({ species }) => 200 + Math.max(0, species - OFFICIAL_SPECIES),
};
const LEARNSET: ListSize = { most: 500, usual: 100 };
const PROBLEMS: ListSize = { most: LIMITS.listedProblems + 1 };

/** Of a list that has no entry below. */
export const UNLISTED_SIZE: ListSize = { most: 30, usual: 3 };

/** A connection's size stands under the field that returns it, and holds for its `nodes`. */
export const LIST_SIZES: Readonly<Record<string, ListSize>> = {
  'Query.byType': SPECIES_OF_A_KIND,
  'Query.byRegion': SPECIES_OF_A_KIND,
  'Query.allSpecies': {
    most: ({ species }) => Math.min(LIMITS.pageSize, OFFICIAL_SPECIES + species),
  },
  'Query.allPokemon': PAGE,
  'Query.activity': PAGE,
  'Query.allTrainers': PAGE,
  'Query.allMoves': { most: 1_000 },
  'Query.allAbilities': { most: 350 },
  'Query.allItems': { most: 700 },
  'Query.allNatures': { most: 25 },
  'SearchResult.species': SPECIES_OF_A_KIND,
  'SearchResult.forms': { most: 200 },
  'SearchResult.suggestions': { most: 10 },

  'Species.types': { most: 2 },
  'Species.pokemon': { ...PAGE, usual: 1, total: ({ pokemon }) => pokemon },
  'Species.evolvesInto': { most: 8, usual: 1, isTree: true },
  'Species.abilities': { most: 4, usual: 3 },
  'Species.learnset': LEARNSET,
  'Species.eggGroups': { most: 2 },
  'Species.forms': { most: 30, usual: 2 },
  'Species.evolutions': { most: 20, usual: 1 },
  'Form.types': { most: 2 },
  'Form.abilities': { most: 4, usual: 3 },
  'Form.learnset': LEARNSET,
  'Form.evolvesFrom': { most: 4, usual: 1 },
  'Form.evolvesInto': { most: 20, usual: 1 },
  'EvolutionChain.species': { most: 9, usual: 3 },
  'EvolutionChain.steps': { most: 40, usual: 3 },
  'Matchup.types': { most: 2 },
  'Matchup.weaknesses': { most: 7, usual: 4 },
  'Matchup.resistances': { most: 12, usual: 5 },
  'Matchup.immunities': { most: 3, usual: 1 },
  'Matchup.damageTo': TYPES,
  'Move.learnedBy': { most: OFFICIAL_SPECIES, usual: 100 },
  'Move.learnedByForms': { most: 1_600, usual: 150 },
  'Move.evolutions': { most: 5, usual: 1 },
  'Ability.species': { most: 60, usual: 10 },
  'Ability.forms': { most: 120, usual: 15 },
  'Item.evolutions': { most: 20, usual: 1 },

  'Pokemon.types': { most: 2 },
  'Pokemon.evolutions': { most: 20, usual: 1 },
  'Trainer.recentCaptures': PAGE,
  'Trainer.recentSightings': PAGE,
  'Progress.byRegion': { most: 10 },
  'Progress.byType': TYPES,
  'Progress.missing': { most: OFFICIAL_SPECIES },
  'Progress.reachable': { most: 600 },
  'ReachableSpecies.steps': { most: 2 },
  'TakePayload.entries': { most: ({ pokemon }) => LIMITS.pageSize + pokemon },
  'SightManyPayload.pokemon': { most: LIMITS.pokemonPerTrainer },
  'ChangeEvent.pokemon': { most: 100 },
  'ChangeEvent.removedIds': { most: 100 },
  'ImportReport.errors': PROBLEMS,
  'ImportReport.warnings': PROBLEMS,
  'ImportReport.columns': { most: 30 },
  'ImportReport.sheets': { most: 30 },
  'ImportTable.columns': { most: 30 },
  'ImportTable.leftOut': { most: 6 },
  'TableColumn.cells': { most: 3 },
  'TableColumn.fields': { most: 2 },
  'LeftOutRows.lines': { most: 100 },
  'ImportQuestion.answers': { most: 30 },
  'ImportAnswer.columns': { most: 30 },
  'ImportAnswer.ticks': { most: 100 },

  '__Schema.types': { most: 150 },
  '__Schema.directives': { most: 10 },
  '__Type.fields': { most: 40, usual: 4 },
  '__Type.inputFields': { most: 20, usual: 1 },
  '__Type.enumValues': { most: 30, usual: 2 },
  '__Type.interfaces': { most: 1 },
  '__Type.possibleTypes': { most: 1 },
  '__Field.args': { most: 8, usual: 1 },
  '__Directive.args': { most: 2 },
  '__Directive.locations': { most: 5 },
};

const wholeFile: Estimate = ({ pokemon, species }) => 1_000 + 2 * (pokemon + species);
const allSpecies: Estimate = ({ species }) => OFFICIAL_SPECIES + species;
const LONG_TEXT = 10;

/** Any mutation commits. */
export const MUTATION_WORK = 1_000;

/** Fields that take their work only when given one of these arguments. */
export const HEAVY_ARGUMENTS: Readonly<Record<string, readonly string[]>> = {
  'Query.allPokemon': ['filter', 'orderBy', 'direction'],
  'Move.learnedBy': ['generation', 'method'],
  'Move.learnedByForms': ['generation', 'method'],
};

/** Fields that take more work than an ordinary one, which counts 1 and takes about 1 µs. */
export const WORK: Readonly<Record<string, Estimate>> = {
  // Capped, so that the fullest Pokédex fits once.
  'Query.exportFile': ({ pokemon, species }) =>
    1_000 + Math.min(10 * (pokemon + species), 1_000_000),
  'Query.allPokemon': ({ pokemon }) => 1 + pokemon,
  'Query.allSpecies': allSpecies,
  'Query.search': allSpecies,
  'Query.activity': 5_000,
  'Query.allTrainers': 5_000,
  'Query.__schema': 20_000,
  'Mutation.powerOff': wholeFile,
  'Mutation.powerOn': wholeFile,
  // Capped, so that the largest file fits once.
  'Mutation.importFile': ({ pokemon, requestBytes }) =>
    MUTATION_WORK + pokemon + Math.min(requestBytes / 20, 1_000_000),
  'PowerOffPayload.content': wholeFile,
  'Progress.overall': allSpecies,
  'Progress.byRegion': allSpecies,
  'Progress.byType': allSpecies,
  'Progress.missing': allSpecies,
  'Progress.reachable': allSpecies,
  'Species.learnset': 150,
  'Form.learnset': 150,
  'Move.learnedBy': 1_200,
  'Move.learnedByForms': 1_200,
  'Species.evolutionChain': 10,
  'Form.evolutionChain': 10,
  'Ability.species': 10,
  'Ability.forms': 10,
  'Species.description': LONG_TEXT,
  'Pokemon.notes': LONG_TEXT,
};
