import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  ColumnField,
  ExportFormat,
  ImportFormat,
  SlotKind,
  type ColumnChoice,
} from '../client/generated/graphql.js';
import { CommandFailure, EXIT } from './failure.js';
import { addSettingOptions, type SettingFlags } from './settings.js';

export interface ConnectFlags extends SettingFlags {
  readonly url?: string;
  readonly token?: string;
  readonly trainer?: string;
  readonly member?: string;
}

export interface ListFlags extends ConnectFlags {
  readonly json?: true;
}

export interface LinkFlags extends ConnectFlags {
  readonly publicUrl?: string;
}

export interface ImportFlags extends ConnectFlags {
  readonly format?: ImportFormat;
  readonly encoding?: string;
  readonly column?: ColumnChoice[];
  readonly sheet?: string[];
  readonly headingLine?: number;
  readonly tick?: string[];
  readonly allSheets?: true;
  readonly shiny?: boolean;
  readonly form?: string;
  readonly game?: string;
  readonly reading?: string;
  readonly saveReading?: string;
  readonly ask: boolean;
  readonly escaped?: true;
  readonly dryRun?: true;
  readonly skipInvalid?: true;
  readonly replace?: true;
  readonly key?: string;
}

export interface ExportFlags extends ConnectFlags {
  readonly format?: ExportFormat;
  readonly output?: string;
}

export interface ChecklistFlags extends ConnectFlags {
  readonly dex?: string;
  readonly slots?: SlotKind;
  readonly shiny?: true;
  readonly game?: string;
  readonly onlyFormsOfItsGames?: true;
  readonly missing?: true;
  readonly csv?: true;
  readonly output?: string;
}

/** How the command line spells a format: POKEDEX_TXT is pokedex-txt. */
export function formatName(format: string): string {
  return format.toLowerCase().replace(/[_.]/g, '-');
}

function formatOption(
  formats: readonly string[],
  help: string,
  flags = '-f, --format <name>',
): Option {
  const names = formats.map(formatName);
  return new Option(flags, help).choices(names).argParser((text) => {
    const format = formats[names.indexOf(formatName(text))];
    if (format === undefined)
      throw new InvalidArgumentError(`Expected one of: ${names.join(', ')}.`);
    return format;
  });
}

function addColumn(text: string, earlier: readonly ColumnChoice[] = []): ColumnChoice[] {
  const fields = Object.values(ColumnField);
  const [, name = '', column = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const field = fields.find((each) => formatName(each) === formatName(name.trim()));
  if (field === undefined) {
    throw new InvalidArgumentError(
      `Expected FIELD=HEADING, where FIELD is one of: ${fields.map(formatName).join(', ')}.`,
    );
  }
  return [...earlier, { field, column: column.trim() || null }];
}

export function addText(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

function parseHeadingLine(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a line's number, or 0 for no headings.");
}

export function parseDays(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number of days.');
}

export function isHttpUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

function parseUrl(text: string): string {
  if (isHttpUrl(text)) return text;
  throw new InvalidArgumentError('Expected an address such as http://localhost:4000.');
}

/** An empty variable counts as none, which commander's own reading of variables does not allow. */
export function addressInEnvironment(variable: string): string | undefined {
  const text = process.env[variable]?.trim();
  if (!text) return undefined;
  if (isHttpUrl(text)) return text;
  const message = `${variable} must be an address such as http://localhost:4000.`;
  throw new CommandFailure(message, EXIT.usage);
}

export function addUrlOptions(command: Command, more = ''): Command {
  const url = new Option('--url <url>', `server to use instead of the data directory${more}`);
  const token = new Option('--token <token>', 'bearer token; without one, POKEDEX_ADMIN_TOKEN');
  return command
    .addOption(url.argParser(parseUrl).conflicts(['dataDir', 'databaseUrl']))
    .addOption(token.env('POKEDEX_TOKEN'));
}

export function addServerOptions(command: Command): Command {
  return addSettingOptions(addUrlOptions(command, ' (env: POKEDEX_SERVER_URL)'), [
    'dataDir',
    'databaseUrl',
  ]);
}

export function addConnectOptions(command: Command): Command {
  const help = "whose Pokédex (default: the token's trainer, else default)";
  return addServerOptions(command.option('--trainer <handle>', help));
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON instead');
}

export function memberOption(): Option {
  return new Option('--member <handle>', "read a member's Pokédex instead");
}

export function deviceOption(): Option {
  return new Option('--device <name>', 'its name in "pokedex device list"').default('Command line');
}

export function publicUrlOption(): Option {
  const help = 'the address at which others reach the server (env: POKEDEX_PUBLIC_URL)';
  return new Option('--public-url <url>', help).argParser(parseUrl);
}

export function addImportOptions(command: Command): Command {
  const replace = new Option('--replace', 'also remove what the file lacks');
  const allSheets = new Option('--all-sheets', 'every sheet that holds Pokémon, as one import');
  const reading = new Option('--reading <file>', 'read the tables as --save-reading saved it');
  const ofSheets = ['sheet', 'allSheets'];
  const ofTables = ['headingLine', 'tick', 'column', 'shiny', 'form', 'game'];
  command
    .argument('<files...>', 'imported in this order; - is stdin')
    .addOption(formatOption(Object.values(ImportFormat), 'detected when left out'))
    .option('--encoding <name>', 'such as windows-1251; detected when left out')
    .option('--sheet <name>', "a workbook's sheet; repeatable, to import several as one", addText)
    .addOption(allSheets.conflicts('sheet'))
    .option('--heading-line <number>', "where a table's headings are; 0 for none", parseHeadingLine)
    .option('--tick <mark>', 'a mark that is a tick; --tick= for none; repeatable', addText)
    .option(
      '--column <field=heading>',
      'where a spreadsheet has a field; no heading ignores it; repeatable',
      addColumn,
    )
    .option('--shiny', "a table's rows are all shiny")
    .option('--no-shiny', 'they are not, whatever its title or name says')
    .option('--form <words>', 'their form, such as Alolan; --form= for none')
    .option('--game <name>', 'their game; --game= for none')
    .option('--escaped', 'read \\uXXXX in a sheet, column, tick, form or game as that character')
    .addOption(reading.conflicts([...ofSheets, ...ofTables]))
    .option('--save-reading <file>', 'save how the tables were read, as JSON')
    .option('--no-ask', 'in a terminal, ask nothing, as in a script')
    .option('--dry-run', 'report what would happen, and change nothing')
    .option('--skip-invalid', 'import the good lines even if others are bad')
    .option('--key <text>', 'a run with the same key and files does not import them again')
    .addOption(replace.conflicts('skipInvalid'));
  return addConnectOptions(command);
}

export function addExportOptions(command: Command): Command {
  command
    .addOption(
      formatOption(
        Object.values(ExportFormat),
        "when left out, by --output's extension, else pokedex-txt",
      ),
    )
    .option('-o, --output <file>', 'write this file, atomically, instead of stdout');
  return addConnectOptions(command);
}

export function addUpdateOptions(command: Command): Command {
  const help =
    "where the CSV files are (env: POKEDEX_CATALOG_SOURCE, default: PokéAPI's repository)";
  // A server reads only from its own source.
  command.addOption(new Option('--from <folder-or-url>', help).conflicts('url'));
  return addSettingOptions(addUrlOptions(command), ['dataDir']);
}

export function addChecklistOptions(command: Command): Command {
  const slots = 'what has a slot (default: species)';
  command
    .option('--dex <id>', 'one that "pokedex catalog status" lists (default: national)', (id) =>
      id.toLowerCase(),
    )
    .addOption(formatOption(Object.values(SlotKind), slots, '--slots <kind>'))
    .option('--shiny', 'count only shiny Pokémon')
    .option('--game <name>', 'count only the Pokémon of this game')
    .option(
      '--only-forms-of-its-games',
      "leave out what cannot be in the dex's games, or in --game",
    );
  return addConnectOptions(command);
}
