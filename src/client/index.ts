export { withAnswer, type TableChoices } from './answers.js';
export type { RetryOptions } from './backoff.js';
export { createClient, PokedexClient } from './client.js';
export { PokedexClientError, type ResponseError } from './error.js';
export type * from './generated/graphql.js';
export {
  Action,
  Availability,
  CatalogUpdateFailureKind,
  CatalogUpdateState,
  ColumnField,
  Direction,
  ExportFormat,
  FormKind,
  Gender,
  ImportFormat,
  ImportMode,
  Language,
  LeftOutReason,
  Mark,
  MoveCategory,
  MoveTarget,
  NameKind,
  Outcome,
  PlanHint,
  PokemonOrder,
  PokemonType,
  ReasonKind,
  Region,
  Role,
  Scope,
  SearchKind,
  SlotKind,
  SpeciesOrder,
  Stat,
  TradeState,
  Way,
} from './generated/graphql.js';
export { newIdempotencyKey, type TypedDocument } from './operation.js';
export type { ClientOptions, RequestOptions } from './send.js';
