// All that a share key's reader may see, or one member of another. A field that is not listed here is private, and so is a new
// one until it is listed. Never list notes, the trainer's descriptions, history, activity or exports.

/** Their objects hold nothing private, so only a field that can see the trainer needs listing. */
export const CATALOG_TYPES = `
  Ability AbilityConnection AbilitySlot CatalogStatus CatalogUpdate Coverage DexEntry
  DexEntryConnection DexNumber Encounter EncounterCondition EncounterConnection EncounterMethod
  Evolution EvolutionChain FlavorText Form FormConnection Game GameDex GameGroup GenderRatio Item
  ItemConnection LearnedMove LearnedMoveConnection Location Matchup Move MoveConnection Nature
  NatureConnection PageInfo Query Species Sprites Stats Suggestion TypeDamage TypeName
  EvolutionRequirement GameAvailability
  AbilityEdge DexEntryEdge EncounterEdge FormEdge ItemEdge LearnedMoveEdge MoveEdge NatureEdge`;

const PAGE = 'nodes edges totalCount pageInfo';
const EDGE = 'cursor node';

export const SHARED_FIELDS: Readonly<Record<string, string>> = {
  Query: `
    species pokemon byType byRegion search allSpecies allPokemon progress trainer checklist
    checklists wishes compare catalog catalogUpdater suggest randomSpecies caller`,
  Species: 'id seen caught owned pokemon',
  Pokemon: `
    id nickname level captured species form types gender shiny game sightedAt capturedAt evolutions
    knownGame ball nature ability originalTrainer tags forTrade fingerprint`,
  Trainer: 'id handle name poweredOn revision',
  SearchResult: 'kind species forms suggestions',
  Progress: 'overall byRegion byType missing reachable',
  ProgressCounts: 'total seen caught owned shiny totalForms ownedForms',
  RegionProgress: 'region counts',
  TypeProgress: 'type counts',
  ReachableSpecies: 'species from steps',
  Checklist: `
    id name dexId dex slotKind shiny game knownGame onlyFormsOfItsGames problem total filled boxes
    slots reachable plan`,
  Slot: `
    id index number species form shownForm gender box row column seen filled owned wanted forTrade`,
  PlanStep:
    'slot way game form from partner heldItem hints evolutions empties orEvolve places placeCount',
  ReachableSlot: 'slot from steps',
  CatalogUpdater: 'allowed source latest',
  Wish: 'species form shiny met',
  Comparison: 'trainerName member theyOffer theyCanFill iOffer',
  Caller: 'role handle trainerExists canWrite',
  SpeciesConnection: PAGE,
  SpeciesEdge: EDGE,
  PokemonConnection: PAGE,
  PokemonEdge: EDGE,
  SlotConnection: PAGE,
  SlotEdge: EDGE,
  PlanStepConnection: PAGE,
  PlanStepEdge: EDGE,
  WishConnection: PAGE,
  WishEdge: EDGE,
};
