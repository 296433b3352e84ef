#!/usr/bin/env node
// Declares the commands.
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { handleClosedOutput, reportFailure } from './failure.js';
import {
  addChecklistOptions,
  addConnectOptions,
  addExportOptions,
  addImportOptions,
  addServerOptions,
  addUpdateOptions,
  addUrlOptions,
  deviceOption,
  jsonOption,
  memberOption,
  parseDays,
  publicUrlOption,
} from './command-options.js';
import { addFindOptions } from './find/options.js';
import { addSettingOptions } from './settings.js';

const { version, description } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
) as { version: string; description: string };

/** An action that imports its module only when it runs, which keeps start-up fast. */
function lazy<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, (...parameters: never[]) => Promise<void> | void>>,
  name: Name,
): (...parameters: unknown[]) => Promise<void> {
  return async (...parameters) => (await load())[name](...(parameters as never[]));
}

const program = new Command('pokedex').description(description).version(version).exitOverride();

addSettingOptions(program.command('serve'))
  .description('run the GraphQL server and its IDE')
  .action(lazy(() => import('./serve.js'), 'serve'));

addImportOptions(program.command('import'))
  .description('import files into a Pokédex')
  .action(lazy(() => import('./import/import.js'), 'importFiles'));

addExportOptions(program.command('export'))
  .description('write a Pokédex as a file')
  .action(lazy(() => import('./export.js'), 'exportFile'));

addConnectOptions(program.command('pokemon [name...]'))
  .option('--for-trade', 'only those that are for trade')
  .addOption(memberOption())
  .addOption(jsonOption())
  .description('list captured Pokémon with their ids: all, or those of a species or nickname')
  .action(lazy(() => import('./pokemon.js'), 'listPokemon'));

addConnectOptions(program.command('evolve <id> [into...]'))
  .description('evolve a Pokémon; say into what if it has a choice')
  .action(lazy(() => import('./pokemon.js'), 'evolve'));

const checklist = program.command('checklist').description('show, export and save checklists');

addChecklistOptions(checklist.command('show [name]', { isDefault: true }))
  .option('--missing', 'only the empty slots')
  .option('--csv', 'as CSV (default: if --output ends in .csv)')
  .option('-o, --output <file>', 'write this file, atomically, instead of stdout')
  .addOption(memberOption().conflicts('csv'))
  .description('show a saved checklist, or any other')
  .action(lazy(() => import('./checklist.js'), 'showChecklist'));

addChecklistOptions(checklist.command('plan [name]'))
  .option(
    '--games <names>',
    'the games that you have, such as scarlet,sword',
    (names, earlier?: string[]) => [...(earlier ?? []), names],
  )
  .option('-o, --output <file>', 'write this file, atomically, instead of stdout')
  // For a saved checklist that is called "plan".
  .addOption(new Option('--missing').hideHelp())
  .addOption(new Option('--csv').hideHelp())
  .description('say how to fill each empty slot')
  .action(lazy(() => import('./checklist-plan.js'), 'showPlan'));

addConnectOptions(checklist.command('list').addOption(memberOption()))
  .description('list the saved checklists')
  .action(lazy(() => import('./checklist.js'), 'listChecklists'));

addChecklistOptions(checklist.command('save <name>'))
  .description('save a checklist, or give a saved one new choices')
  .action(lazy(() => import('./checklist.js'), 'saveChecklist'));

addConnectOptions(checklist.command('rename <name> <new-name>'))
  .description('rename a saved checklist')
  .action(lazy(() => import('./checklist.js'), 'renameChecklist'));

addConnectOptions(checklist.command('delete <name>'))
  .description('delete a saved checklist; the collection stays')
  .action(lazy(() => import('./checklist.js'), 'deleteChecklist'));

const trainer = program.command('trainer').description('manage trainers and their tokens');

addServerOptions(trainer.command('create <handle>').option('--name <name>', 'default: the handle'))
  .description('create a trainer, and print their token')
  .action(lazy(() => import('./trainer.js'), 'createTrainer'));

addServerOptions(trainer.command('list').addOption(jsonOption()))
  .description('list every trainer')
  .action(lazy(() => import('./trainer.js'), 'listTrainers'));

addServerOptions(trainer.command('rotate <handle>'))
  .description("end all of a trainer's devices, and print a new token")
  .action(lazy(() => import('./trainer.js'), 'rotateToken'));

addServerOptions(trainer.command('delete <handle>').option('-y, --yes', 'do not ask first'))
  .description('delete a trainer with all that they recorded, for good')
  .action(lazy(() => import('./trainer.js'), 'deleteTrainer'));

const invite = program.command('invite').description('let people join by a link');

addServerOptions(invite.command('create'))
  .option('--days <number>', 'how long it works, up to 90 (default: 7)', parseDays)
  .addOption(publicUrlOption())
  .description('print a link with which any number of people can join')
  .action(lazy(() => import('./club/invites.js'), 'createInvite'));

addServerOptions(invite.command('list').addOption(jsonOption()))
  .description('list the invites that still work')
  .action(lazy(() => import('./club/invites.js'), 'listInvites'));

addServerOptions(invite.command('end <id>'))
  .description('end an invite; those who joined stay')
  .action(lazy(() => import('./club/invites.js'), 'endInvite'));

program
  .command('join <link> <handle>')
  .option('--name <name>', 'default: the handle')
  .option('--visible', 'let the other trainers read your Pokémon, checklists and wishes')
  .addOption(deviceOption())
  .description("become a trainer on an invite's server, and print your token")
  .action(lazy(() => import('./club/invites.js'), 'join'));

program
  .command('sign-in <link>')
  .addOption(deviceOption())
  .description("use a sign-in link, and print this device's token")
  .action(lazy(() => import('./club/devices.js'), 'signIn'));

const device = program.command('device').description('manage where a trainer is signed in');

addConnectOptions(device.command('add').addOption(publicUrlOption()))
  .description("print a link that signs in one more device; the admin can make anyone's")
  .action(lazy(() => import('./club/devices.js'), 'addDevice'));

addConnectOptions(device.command('list').addOption(jsonOption()))
  .description('list the devices')
  .action(lazy(() => import('./club/devices.js'), 'listDevices'));

addConnectOptions(device.command('end <id>').option('-y, --yes', 'do not ask if it is the last'))
  .description("revoke a device's token")
  .action(lazy(() => import('./club/devices.js'), 'endDevice'));

const club = program.command('club').description('see who is here, and what they have');

addServerOptions(club.command('members').addOption(jsonOption()))
  .description('list the visible trainers, with the most species caught first')
  .action(lazy(() => import('./club/members.js'), 'listMembers'));

addServerOptions(club.command('who-has <species...>'))
  .option('--shiny', 'only shiny ones')
  .addOption(jsonOption())
  .description('say which members have a species or form for trade')
  .action(lazy(() => import('./club/members.js'), 'whoHas'));

addChecklistOptions(club.command('compare <handle> [checklist]').addOption(jsonOption()))
  .description('say what you and a member have for trade that the other wants')
  .action(lazy(() => import('./club/members.js'), 'compare'));

addConnectOptions(club.command('visible'))
  .description('let the other trainers read your Pokémon, checklists and wishes, and offer trades')
  .action(lazy(() => import('./club/members.js'), 'becomeVisible'));

addConnectOptions(club.command('hidden'))
  .description('hide from them again')
  .action(lazy(() => import('./club/members.js'), 'becomeHidden'));

const trade = program.command('trade').description('trade Pokémon with a member');

addConnectOptions(trade.command('list').addOption(jsonOption()))
  .option('--all', 'all the closed ones that are kept')
  .description('list the open offers, and the latest closed ones')
  .action(lazy(() => import('./club/trades.js'), 'listTrades'));

addConnectOptions(trade.command('offer <handle>').addOption(jsonOption()))
  .option('--give <ids...>', 'your Pokémon, as "pokedex pokemon" lists them')
  .option('--get <ids...>', "the member's")
  .description('offer a member a trade')
  .action(lazy(() => import('./club/trades.js'), 'offerTrade'));

addConnectOptions(trade.command('accept <id>').addOption(jsonOption()))
  .description("accept an offer, which moves both sides' Pokémon for good")
  .action(lazy(() => import('./club/trades.js'), 'acceptTrade'));

addConnectOptions(trade.command('cancel <id>').addOption(jsonOption()))
  .description('withdraw an offer, or decline one')
  .action(lazy(() => import('./club/trades.js'), 'cancelTrade'));

addServerOptions(program.command('backup <file>'))
  .description('write the whole server to a file, even while it runs; - is stdout')
  .action(lazy(() => import('./server-backup/backup.js'), 'backUp'));

addSettingOptions(program.command('restore <file>'), ['dataDir', 'databaseUrl'])
  .description('fill an empty database from a file of "pokedex backup"; - is stdin')
  .action(lazy(() => import('./server-backup/restore.js'), 'restore'));

const catalog = program.command('catalog').description("manage the catalog's tables");

addUpdateOptions(catalog.command('update'))
  .description("read PokéAPI's tables: for the server's next start, or with --url at once")
  .action(lazy(() => import('./catalog/update.js'), 'updateCatalog'));

addSettingOptions(addUrlOptions(catalog.command('status')), ['dataDir'])
  .description('say what the catalog covers, and from where')
  .action(lazy(() => import('./catalog/status.js'), 'printStatus'));

addSettingOptions(program.command('show <name...>'), ['dataDir'])
  .option('--language <code>', 'of its name, genus and flavour text, such as de', 'en')
  .option('--game <name>', 'keep to one game, such as scarlet, and give every encounter there')
  .description("print the catalog's entry for a species or form, by name or number")
  .action(lazy(() => import('./show/show.js'), 'show'));

addFindOptions(program.command('find'))
  .description("search the catalog's forms by moves, types, matchups, game and more")
  .action(lazy(() => import('./find/find.js'), 'find'));

program
  .command('search')
  .description('search an entry list from stdin, or the national Pokédex, by name, region or type')
  .action(lazy(() => import('./search/search.js'), 'search'));

program
  .command('menu')
  .description('work on pokedex.txt, avistamientos.txt and evoluciones.txt in this folder')
  .action(lazy(() => import('./menu/menu.js'), 'menu'));

const extras = program.command('extras').description('two small games, in Catalan');

extras
  .command('race')
  .description('run a Formula 1 race of 10 laps')
  .option('--seed <number>', 'the same seed gives the same race')
  .action(lazy(() => import('./extras.js'), 'runRace'));

extras
  .command('seat <row> <letter>')
  .description('say who has a seat of an Airbus 320')
  .requiredOption('--passengers <file>', 'lines such as 12C;Name')
  .action(lazy(() => import('./extras.js'), 'showSeat'));

handleClosedOutput();
await program.parseAsync().catch(reportFailure);
