#!/usr/bin/env node
// Declares the commands. Each imports its code only when it runs, so that all start at once.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { handleClosedOutput, reportFailure } from './failure.js';
import {
  addExportOptions,
  addImportOptions,
  type ExportFlags,
  type ImportFlags,
} from './import-export-options.js';
import { addServeOptions, type ServeFlags } from './settings.js';
import { addTrainerCommands } from './trainer-commands.js';

const { version, description } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
) as { version: string; description: string };

const program = new Command('pokedex').description(description).version(version).exitOverride();

addServeOptions(program.command('serve'))
  .description('run the GraphQL server and its IDE')
  .action(async (flags: ServeFlags) => {
    const { serve } = await import('./serve.js');
    await serve(flags);
  });

addImportOptions(program.command('import'))
  .description('import files into a Pokédex')
  .action(async (files: string[], flags: ImportFlags) => {
    const { importFiles } = await import('./import.js');
    await importFiles(files, flags);
  });

addExportOptions(program.command('export'))
  .description('write a Pokédex as a file')
  .action(async (flags: ExportFlags) => {
    const { exportFile } = await import('./export.js');
    await exportFile(flags);
  });

addTrainerCommands(program.command('trainer').description('manage trainers and their tokens'));

program
  .command('search')
  .description('search an entry list from stdin, or the national Pokédex, by name, region or type')
  .action(async () => (await import('./search/search.js')).search());

program
  .command('menu')
  .description('work on pokedex.txt, avistamientos.txt and evoluciones.txt in this folder')
  .action(async () => (await import('./menu/menu.js')).menu());

const extras = program.command('extras').description('two small games, in Catalan');

extras
  .command('race')
  .description('run a Formula 1 race of 10 laps')
  .option('--seed <number>', 'the same seed gives the same race')
  .action(async ({ seed }: { seed?: string }) => (await import('./extras.js')).runRace(seed));

extras
  .command('seat <row> <letter>')
  .description('say who has a seat of an Airbus 320')
  .requiredOption('--passengers <file>', 'lines such as 12C;Name')
  .action(async (row: string, letter: string, { passengers }: { passengers: string }) => {
    (await import('./extras.js')).showSeat(row, letter, passengers);
  });

handleClosedOutput();
await program.parseAsync().catch(reportFailure);
