import { readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { countFields } from './answer/count-fields.js';
import type { Resolvers } from './generated/resolvers.js';
import { ActivityPart, ActivitySubject } from './resolvers/activity.js';
import { Ability, GameMoves, Item, Move, Nature } from './resolvers/battle.js';
import { CatalogQuery } from './resolvers/catalog-query.js';
import {
  CatalogStatus,
  CatalogUpdate,
  CatalogUpdateMutation,
  CatalogUpdateQuery,
} from './resolvers/catalog-update.js';
import { DiscoveryQuery } from './resolvers/discovery.js';
import { Checklist, ChecklistMutation, ChecklistQuery, Slot } from './resolvers/checklist.js';
import { Evolution, EvolutionRequirement, Form } from './resolvers/form.js';
import { FormInGames, GamesQuery } from './resolvers/games.js';
import { MarkPayload } from './resolvers/mark.js';
import { AbilitySlot, FormMatchups, Matchup, SpeciesMatchups } from './resolvers/matchup.js';
import { MembersMutation, MembersQuery } from './resolvers/members.js';
import { Mutation } from './resolvers/mutation.js';
import { ChecklistPlan, PlanStep } from './resolvers/plan.js';
import { HistoryEntry, Pokemon } from './resolvers/pokemon.js';
import { Progress } from './resolvers/progress.js';
import { Query } from './resolvers/query.js';
import { Comparison, SharingMutation, SharingQuery, Wish } from './resolvers/sharing.js';
import { SignInMutation, SignInQuery } from './resolvers/sign-in.js';
import { CatalogSpecies, Species } from './resolvers/species.js';
import { ChangeEvent, Subscription } from './resolvers/subscription.js';
import { GameDex, GameGroup, Labelled, TablesQuery, TablesSpecies } from './resolvers/tables.js';
import { TermsQuery, TypeName } from './resolvers/terms.js';
import { Trade, TradesMutation, TradesQuery } from './resolvers/trades.js';
import { AccountMutation, AccountQuery, Trainer } from './resolvers/trainer.js';
import { guardPrivateFields } from './sharing/guard-fields.js';

const resolvers: Resolvers = {
  Query: {
    ...Query,
    ...CatalogQuery,
    ...CatalogUpdateQuery,
    ...DiscoveryQuery,
    ...TermsQuery,
    ...TablesQuery,
    ...GamesQuery,
    ...AccountQuery,
    ...ChecklistQuery,
    ...SharingQuery,
    ...SignInQuery,
    ...MembersQuery,
    ...TradesQuery,
  },
  Mutation: {
    ...Mutation,
    ...AccountMutation,
    ...ChecklistMutation,
    ...SharingMutation,
    ...SignInMutation,
    ...MembersMutation,
    ...TradesMutation,
    ...CatalogUpdateMutation,
  },
  Subscription,
  ChangeEvent,
  ActivityPart,
  ActivitySubject,
  Species: { ...Species, ...CatalogSpecies, ...TablesSpecies, ...SpeciesMatchups },
  Pokemon,
  HistoryEntry,
  Trainer,
  Progress,
  Checklist: { ...Checklist, ...ChecklistPlan },
  PlanStep,
  Slot,
  MarkPayload,
  Wish,
  Comparison,
  Trade,
  Form: { ...Form, ...FormInGames, ...FormMatchups },
  Evolution,
  EvolutionRequirement,
  Matchup,
  Move,
  Ability,
  AbilitySlot,
  Item,
  Nature,
  TypeName,
  Game: { ...Labelled, ...GameMoves },
  GameGroup,
  GameDex,
  Location: Labelled,
  EncounterMethod: Labelled,
  EncounterCondition: Labelled,
  CatalogStatus,
  CatalogUpdate,
};

export const schema: GraphQLSchema = countFields(
  guardPrivateFields(
    makeExecutableSchema({
      typeDefs: readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'),
      resolvers,
    }),
  ),
);
