import { isIP } from 'node:net';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import envPaths from 'env-paths';
import type { ServerSettings } from '../api/server.js';
import { quote } from '../domain/errors.js';
import { CommandFailure, EXIT } from './failure.js';

interface Setting {
  readonly flag: string;
  /** What help calls the flag's value. A switch has none. */
  readonly value?: string;
  readonly variable: string;
  readonly help: string;
  readonly fallback?: string;
}

const SETTINGS = {
  port: {
    flag: '--port',
    value: 'number',
    variable: 'PORT',
    help: 'port to listen on; 0 takes a free one',
    fallback: '4000',
  },
  host: {
    flag: '--host',
    value: 'address',
    variable: 'HOST',
    help: 'address to listen on',
    fallback: '127.0.0.1',
  },
  dataDir: {
    flag: '--data-dir',
    value: 'path',
    variable: 'POKEDEX_DATA_DIR',
    help: 'folder for the embedded database and pokedex.txt files',
    fallback: envPaths('pokedex', { suffix: '' }).data,
  },
  databaseUrl: {
    flag: '--database-url',
    value: 'url',
    variable: 'DATABASE_URL',
    help: 'PostgreSQL to use instead of the embedded database',
  },
  allowRemote: {
    flag: '--allow-remote',
    variable: 'POKEDEX_ALLOW_REMOTE',
    help: 'permit an address that other machines can reach',
    fallback: 'false',
  },
  allowedHosts: {
    flag: '--allowed-hosts',
    value: 'names',
    variable: 'POKEDEX_ALLOWED_HOSTS',
    help: 'host names to answer to besides localhost, separated by commas',
  },
} as const satisfies Record<string, Setting>;

type SettingName = keyof typeof SETTINGS;

export type ServeFlags = Partial<Record<SettingName, string | true>>;

/** Where the data is. */
export type Place = Pick<ServerSettings, 'dataDir' | 'databaseUrl'>;

export type PlaceFlags = Pick<ServeFlags, keyof Place>;

export function addServeOptions(command: Command): Command {
  return addOptions(command, Object.values(SETTINGS));
}

export function addPlaceOptions(command: Command): Command {
  return addOptions(command, [SETTINGS.dataDir, SETTINGS.databaseUrl]);
}

function addOptions(command: Command, settings: readonly Setting[]): Command {
  for (const { flag, value, variable, help, fallback } of settings) {
    const notes = fallback ? `env: ${variable}, default: ${fallback}` : `env: ${variable}`;
    command.option(value ? `${flag} <${value}>` : flag, `${help} (${notes})`);
  }
  return command;
}

function refuse(name: SettingName, expected: string, given: string): never {
  const { flag, variable } = SETTINGS[name];
  throw new CommandFailure(
    `${flag} or ${variable} must be ${expected}, but got ${given}.`,
    EXIT.usage,
  );
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  return refuse('port', 'a whole number from 0 to 65535', quote(text));
}

function parseHostName(name: SettingName, text: string): string {
  const host = text.toLowerCase().replace(/^\[(.*)\]$|\.$/, '$1');
  if (isIP(host) !== 0 || /^[\w.-]+$/.test(host)) return host;
  return refuse(name, 'a name or an address, with no scheme, port or wildcard', quote(text));
}

function parseDatabaseUrl(text: string): string | undefined {
  if (text === '') return undefined;
  if (/^postgres(ql)?:\/\//.test(text)) return text;
  // Not quoted, since it may hold a password.
  return refuse('databaseUrl', 'a URL that starts with postgresql://', 'something else');
}

function parseSwitch(name: SettingName, text: string): boolean {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  if (/^(false|no|off|0)$/i.test(text)) return false;
  return refuse(name, 'true or false', quote(text));
}

/** A flag wins over its variable, and an empty value counts as none. */
function textOf(name: SettingName, flags: ServeFlags, env: NodeJS.ProcessEnv): string {
  const { variable, fallback }: Setting = SETTINGS[name];
  const candidates = [flags[name]?.toString(), env[variable], fallback];
  return candidates.find((candidate) => candidate?.trim())?.trim() ?? '';
}

export function readPlace(flags: PlaceFlags, env: NodeJS.ProcessEnv): Place {
  return {
    dataDir: resolve(textOf('dataDir', flags, env)),
    databaseUrl: parseDatabaseUrl(textOf('databaseUrl', flags, env)),
  };
}

export function readSettings(flags: ServeFlags, env: NodeJS.ProcessEnv): ServerSettings {
  const text = (name: SettingName): string => textOf(name, flags, env);
  const allowedHosts = text('allowedHosts').match(/[^\s,]+/g) ?? [];
  return {
    port: parsePort(text('port')),
    host: parseHostName('host', text('host')),
    ...readPlace(flags, env),
    allowRemote: parseSwitch('allowRemote', text('allowRemote')),
    allowedHosts: allowedHosts.map((host) => parseHostName('allowedHosts', host)),
  };
}
