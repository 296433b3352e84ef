schema: schema.graphql
ignoreNoDocuments: true
emitLegacyCommonJSImports: false
config:
  enumsAsTypes: true
  useTypeImports: true
  strictScalars: true
generates:
  src/api/generated/resolvers.ts:
    plugins: [typescript, typescript-resolvers]
    config:
      immutableTypes: true
      # A resolver always gets the fields that have a default.
      avoidOptionals: { defaultValue: true }
      contextType: ../context.js#Context
      # A resolver that goes through many items returns a `Pausable`.
      customResolverFn: >-
        (parent: TParent, args: TArgs, context: TContext, info: GraphQLResolveInfo) =>
        Promise<TResult> | Generator<void, TResult, void> | TResult
      mapperTypeSuffix: Model
      mappers:
        AbilitySlot: ../resolvers/matchup.js#AbilityOfForm
        Ability: ../../catalog/catalog-data.js#Ability
        Activity: ../../domain/activity.js#LoggedActivity
        ActivityPart: ../../domain/activity-parts.js#ActivityPart
        ActivitySubject: ../../domain/activity-parts.js#Subject
        CatalogStatus: ../../catalog/tables/tables.js#Tables
        CatalogUpdate: ../../catalog/tables/pack.js#Origin
        ChangeEvent: ../../service/feed.js#JournalEvent
        Checklist: ../../domain/checklists/checklist.js#Checklist
        Comparison: ../../service/pokedex-version.js#PokedexVersion
        EncounterCondition: ../../catalog/tables/tables.js#Label
        EncounterMethod: ../../catalog/tables/tables.js#Label
        Evolution: ../../domain/official-species.js#Evolution
        EvolutionRequirement: ../../catalog/requirements.js#Requirement
        Form: ../../domain/official-species.js#Form
        Game: ../../catalog/tables/games.js#Game
        GameDex: ../../domain/game-dex.js#GameDex
        GameGroup: ../../catalog/tables/games.js#GameGroup
        Item: ../../catalog/catalog-data.js#Item
        Location: ../../catalog/tables/tables.js#Label
        MarkPayload: ../resolvers/mark.js#Marked
        Matchup: ../../catalog/matchups.js#Defender
        Move: ../../catalog/catalog-data.js#Move
        Nature: ../../catalog/catalog-data.js#Nature
        HistoryEntry: ../../domain/records.js#HistoryEntry
        PlanStep: ../resolvers/plan.js#StepOfChecklist
        Pokemon: ../resolvers/pokemon.js#ShownPokemon
        Progress: ../../domain/pokedex.js#Pokedex
        Slot: ../resolvers/checklist.js#SlotOfChecklist
        Species: ../../domain/species.js#Species
        Trade: ../../domain/trade.js#Trade
        Trainer: ../../service/pokedex-version.js#PokedexVersion
        TypeName: ../../catalog/tables/terms.js#TypeName
        Wish: ../../domain/records.js#Wish
  test/generated/:
    preset: client
    documents: ['test/**/*.ts', '!test/generated/**']
    presetConfig:
      fragmentMasking: false
  src/client/generated/:
    preset: client
    documents: src/client/operations.graphql
    presetConfig:
      fragmentMasking: false
    config:
      # Text needs no printer, and enums that are values can be listed.
      documentMode: string
      enumType: const
  web/src/api/generated/:
    preset: client
    documents: web/src/api/*.graphql
    presetConfig:
      fragmentMasking: false
    config:
      documentMode: string
  # A module is loaded whole, so the documents that the tracker needs at once also have one of their own.
  web/src/api/generated/first-load/:
    preset: client
    documents: [web/src/api/dex.graphql, web/src/api/changes.graphql]
    presetConfig:
      fragmentMasking: false
    config:
      documentMode: string
