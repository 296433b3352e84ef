import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { Connection, type Arguments } from './connection.js';
import * as generated from './generated/graphql.js';
import { withIdempotencyKey } from './operation.js';
import type { ClientOptions, RequestOptions } from './send.js';

/** Each ready-made operation takes its field's arguments, or its `input`, and gives its value. */
export class PokedexClient extends Connection {
  readonly species = this.#field('species', generated.SpeciesDocument);
  readonly pokemon = this.#field('pokemon', generated.PokemonDocument);
  readonly byType = this.#field('byType', generated.ByTypeDocument);
  readonly byRegion = this.#field('byRegion', generated.ByRegionDocument);
  readonly search = this.#field('search', generated.SearchDocument);
  readonly allSpecies = this.#field('allSpecies', generated.AllSpeciesDocument);
  readonly allPokemon = this.#field('allPokemon', generated.AllPokemonDocument);
  readonly trainer = this.#field('trainer', generated.TrainerDocument);
  readonly exportFile = this.#field('exportFile', generated.ExportFileDocument);
  readonly progress = this.#field('progress', generated.ProgressDocument);
  readonly activity = this.#field('activity', generated.ActivityDocument);
  readonly form = this.#field('form', generated.FormDocument);
  readonly allForms = this.#field('allForms', generated.AllFormsDocument);
  readonly matchup = this.#field('matchup', generated.MatchupDocument);
  readonly move = this.#field('move', generated.MoveDocument);
  readonly allMoves = this.#field('allMoves', generated.AllMovesDocument);
  readonly ability = this.#field('ability', generated.AbilityDocument);
  readonly allAbilities = this.#field('allAbilities', generated.AllAbilitiesDocument);
  readonly item = this.#field('item', generated.ItemDocument);
  readonly allItems = this.#field('allItems', generated.AllItemsDocument);
  readonly nature = this.#field('nature', generated.NatureDocument);
  readonly allNatures = this.#field('allNatures', generated.AllNaturesDocument);
  readonly allTypes = this.#field('allTypes', generated.AllTypesDocument);
  readonly gameDex = this.#field('gameDex', generated.GameDexDocument);
  readonly gameDexes = this.#field('gameDexes', generated.GameDexesDocument);
  readonly game = this.#field('game', generated.GameDocument);
  /** A form, with whether each game gives it. */
  readonly availability = this.#field('form', generated.FormAvailabilityDocument);
  readonly games = this.#field('games', generated.GamesDocument);
  readonly catalog = this.#field('catalog', generated.CatalogDocument);
  readonly catalogUpdater = this.#field('catalogUpdater', generated.CatalogUpdaterDocument);
  readonly updateCatalog = this.#field('updateCatalog', generated.UpdateCatalogDocument);
  readonly suggest = this.#field('suggest', generated.SuggestDocument);
  readonly randomSpecies = this.#field('randomSpecies', generated.RandomSpeciesDocument);
  readonly sight = this.#fieldWithInput('sight', generated.SightDocument);
  readonly evolve = this.#fieldWithInput('evolve', generated.EvolveDocument);
  readonly capture = this.#field('capture', generated.CaptureDocument);
  readonly editPokemon = this.#fieldWithInput('editPokemon', generated.EditPokemonDocument);
  readonly release = this.#field('release', generated.ReleaseDocument);
  readonly markSlots = this.#field('markSlots', generated.MarkSlotsDocument);
  readonly sightMany = this.#field('sightMany', generated.SightManyDocument);
  readonly editSpecies = this.#fieldWithInput('editSpecies', generated.EditSpeciesDocument);
  readonly forgetSpecies = this.#field('forgetSpecies', generated.ForgetSpeciesDocument);
  readonly renameTrainer = this.#field('renameTrainer', generated.RenameTrainerDocument);
  readonly editMany = this.#field('editMany', generated.EditManyDocument);
  readonly releaseMany = this.#field('releaseMany', generated.ReleaseManyDocument);
  readonly checklist = this.#field('checklist', generated.ChecklistDocument);
  readonly checklists = this.#field('checklists', generated.ChecklistsDocument);
  readonly plan = this.#field('checklist', generated.PlanDocument);
  readonly exportChecklist = this.#field('checklist', generated.ExportChecklistDocument);
  readonly saveChecklist = this.#field('saveChecklist', generated.SaveChecklistDocument);
  readonly renameChecklist = this.#field('renameChecklist', generated.RenameChecklistDocument);
  readonly deleteChecklist = this.#field('deleteChecklist', generated.DeleteChecklistDocument);
  readonly wishes = this.#field('wishes', generated.WishesDocument);
  readonly setWish = this.#field('setWish', generated.SetWishDocument);
  readonly compare = this.#field('compare', generated.CompareDocument);
  readonly share = this.#field('share', generated.ShareDocument);
  readonly undo = this.#field('undo', generated.UndoDocument);
  readonly importFile = this.#fieldWithInput('importFile', generated.ImportFileDocument);
  readonly rehearseImports = this.#field('rehearseImports', generated.RehearseImportsDocument);
  readonly takeRecentCaptures = this.#field(
    'takeRecentCaptures',
    generated.TakeRecentCapturesDocument,
  );
  readonly takeRecentSightings = this.#field(
    'takeRecentSightings',
    generated.TakeRecentSightingsDocument,
  );
  readonly powerOff = this.#field('powerOff', generated.PowerOffDocument);
  readonly powerOn = this.#field('powerOn', generated.PowerOnDocument);
  readonly allTrainers = this.#field('allTrainers', generated.AllTrainersDocument);
  readonly createTrainer = this.#field('createTrainer', generated.CreateTrainerDocument);
  readonly rotateToken = this.#field('rotateToken', generated.RotateTokenDocument);
  readonly deleteTrainer = this.#field('deleteTrainer', generated.DeleteTrainerDocument);
  readonly caller = this.#field('caller', generated.CallerDocument);
  readonly invites = this.#field('invites', generated.InvitesDocument);
  readonly createInvite = this.#field('createInvite', generated.CreateInviteDocument);
  readonly endInvite = this.#field('endInvite', generated.EndInviteDocument);
  readonly join = this.#field('join', generated.JoinDocument);
  readonly createSignInLink = this.#field('createSignInLink', generated.CreateSignInLinkDocument);
  readonly signIn = this.#field('signIn', generated.SignInDocument);
  readonly devices = this.#field('devices', generated.DevicesDocument);
  readonly endDevice = this.#field('endDevice', generated.EndDeviceDocument);
  readonly setVisible = this.#field('setVisible', generated.SetVisibleDocument);
  readonly members = this.#field('members', generated.MembersDocument);
  readonly member = this.#field('member', generated.MemberDocument);
  readonly whoHas = this.#field('whoHas', generated.WhoHasDocument);
  readonly trades = this.#field('trades', generated.TradesDocument);
  readonly trade = this.#field('trade', generated.TradeDocument);
  readonly offerTrade = this.#field('offerTrade', generated.OfferTradeDocument);
  readonly acceptTrade = this.#field('acceptTrade', generated.AcceptTradeDocument);
  readonly cancelTrade = this.#field('cancelTrade', generated.CancelTradeDocument);

  /** The same server and token, for another trainer. */
  as(trainer: string): PokedexClient {
    return this.#with({ trainer });
  }

  /** The same server and token, reading a member's Pokédex. It can change nothing. */
  pokedexOf(member: string): PokedexClient {
    return this.#with({ member });
  }

  #with(options: Partial<ClientOptions>): PokedexClient {
    const client = new PokedexClient({ ...this.options, ...options });
    this.shareRevisionsWith(client);
    return client;
  }

  #field<Data, Variables, Name extends keyof Data>(
    name: Name,
    document: DocumentTypeDecoration<Data, Variables>,
  ): (...args: Arguments<Variables>) => Promise<Data[Name]> {
    return async (...args) => (await this.request(document, ...args))[name];
  }

  #fieldWithInput<Data, Input extends { idempotencyKey?: unknown }, Name extends keyof Data>(
    name: Name,
    document: DocumentTypeDecoration<Data, { input: Input }>,
  ): (input: Input, options?: RequestOptions) => Promise<Data[Name]> {
    return async (input, options) =>
      (await this.request(document, { input: withIdempotencyKey(input) }, options))[name];
  }
}

export function createClient(options: ClientOptions): PokedexClient {
  return new PokedexClient(options);
}
