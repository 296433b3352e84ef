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

handleClosedOutput();
await program.parseAsync().catch(reportFailure);
