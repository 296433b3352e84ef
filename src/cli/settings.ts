import { isIP } from 'node:net';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { ServerSettings } from '../api/server.js';
import { quote } from '../domain/errors.js';
import { CommandFailure, EXIT } from './failure.js';
import { type Setting, type SettingName, SETTINGS } from './setting-table.js';

const MIN_ADMIN_TOKEN_LENGTH = 16;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export type ServeFlags = Partial<Record<SettingName, string | true>>;

/** Where the data is. */
export type DataLocation = Pick<ServerSettings, 'dataDir' | 'databaseUrl'>;

export type DataLocationFlags = Pick<ServeFlags, keyof DataLocation>;

export type DataDirFlags = Pick<ServeFlags, 'dataDir'>;

export function addServeOptions(command: Command): Command {
  return addOptions(command, Object.values(SETTINGS));
}

export function addDataLocationOptions(command: Command): Command {
  return addOptions(command, [SETTINGS.dataDir, SETTINGS.databaseUrl]);
}

export function addDataDirOption(command: Command): Command {
  return addOptions(command, [SETTINGS.dataDir]);
}

function addOptions(command: Command, settings: readonly Setting[]): Command {
  for (const { flag, value, variable, help, fallback } of settings) {
    const notes = fallback ? `env: ${variable}, default: ${fallback}` : `env: ${variable}`;
    command.option(value ? `${flag} <${value}>` : flag, `${help} (${notes})`);
  }
  return command;
}

export class BadSetting extends CommandFailure {
  constructor(
    readonly setting: SettingName,
    readonly problem: string,
  ) {
    super(`${SETTINGS[setting].flag} or ${SETTINGS[setting].variable} ${problem}`, EXIT.usage);
  }
}

function refuse(name: SettingName, expected: string, given: string): never {
  throw new BadSetting(name, `must be ${expected}, but got ${given}.`);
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

function parseCount(name: SettingName, text: string, least: number): number | undefined {
  if (text === '') return undefined;
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  return refuse(name, `a whole number from ${least}`, quote(text));
}

/** Never quoted. */
function parseAdminToken(text: string): string | undefined {
  if (text === '') return undefined;
  if (!/^[!-~]+$/.test(text)) {
    return refuse('adminToken', 'ASCII with no spaces, to fit in a header', 'other characters');
  }
  if (text.length >= MIN_ADMIN_TOKEN_LENGTH) return text;
  const expected = `at least ${MIN_ADMIN_TOKEN_LENGTH} characters, such as from "openssl rand -hex 32"`;
  return refuse('adminToken', expected, 'fewer');
}

/** As a browser writes it in Origin. */
function parseOrigin(text: string, hasTokens: boolean): string {
  if (text === '*') {
    return hasTokens ? text : refuse('corsOrigins', 'named origins while tokens are off', '"*"');
  }
  if (/^[a-z][\w+.-]*:\/\/[^/?#*@]+\/?$/i.test(text) && URL.canParse(text)) {
    const { protocol, host } = new URL(text);
    return `${protocol}//${host}`;
  }
  return refuse('corsOrigins', 'origins such as https://dex.example, with no path', quote(text));
}

/** Its host goes into a Content-Security-Policy, which takes names and IPv4 addresses only. */
function parseMediaUrl(text: string): string {
  if (/^https?:\/\/[a-z\d.-]+(:\d+)?(\/[^?#]*)?$/i.test(text) && URL.canParse(text)) {
    return new URL(text).href.replace(/\/+$/, '');
  }
  const expected = 'an address such as https://cdn.example/pokemon, with no password or query';
  return refuse('mediaUrl', expected, text.includes('@') ? 'one with "@"' : quote(text));
}

function parseLogLevel(text: string): ServerSettings['logLevel'] {
  const level = LOG_LEVELS.find((known) => known === text.toLowerCase());
  return level ?? refuse('logLevel', `one of ${LOG_LEVELS.join(', ')}`, quote(text));
}

/** A flag wins over its variable, and an empty value counts as none. */
function givenText(name: SettingName, flags: ServeFlags, env: NodeJS.ProcessEnv): string {
  const candidates = [flags[name]?.toString(), env[SETTINGS[name].variable]];
  return candidates.find((candidate) => candidate?.trim())?.trim() ?? '';
}

function textOf(name: SettingName, flags: ServeFlags, env: NodeJS.ProcessEnv): string {
  const { fallback = '' }: Setting = SETTINGS[name];
  return givenText(name, flags, env) || fallback;
}

export function readDataDir(flags: DataDirFlags, env: NodeJS.ProcessEnv): string {
  return resolve(textOf('dataDir', flags, env));
}

export function readDataLocation(flags: DataLocationFlags, env: NodeJS.ProcessEnv): DataLocation {
  return {
    dataDir: readDataDir(flags, env),
    databaseUrl: parseDatabaseUrl(textOf('databaseUrl', flags, env)),
  };
}

export function readSettings(flags: ServeFlags, env: NodeJS.ProcessEnv): ServerSettings {
  const text = (name: SettingName): string => textOf(name, flags, env);
  const list = (name: SettingName): string[] => text(name).match(/[^\s,]+/g) ?? [];
  const adminToken = parseAdminToken(text('adminToken'));
  const hasTokens = adminToken !== undefined;
  return {
    port: parsePort(text('port')),
    host: parseHostName('host', text('host')),
    ...readDataLocation(flags, env),
    allowRemote: parseSwitch('allowRemote', text('allowRemote')),
    allowedHosts: list('allowedHosts').map((host) => parseHostName('allowedHosts', host)),
    adminToken,
    rateLimit: parseCount('rateLimit', text('rateLimit'), 0),
    trustedProxies: parseCount('trustedProxies', text('trustedProxies'), 0),
    corsOrigins: list('corsOrigins').map((origin) => parseOrigin(origin, hasTokens)),
    mediaUrl: parseMediaUrl(text('mediaUrl')),
    // The default is the service's, which unlike a set bound makes room for very large Pokédexes.
    cacheMegabytes: parseCount('cacheMb', givenText('cacheMb', flags, env), 1),
    shortcut: parseSwitch('shortcut', text('shortcut')),
    logLevel: parseLogLevel(text('logLevel') || (hasTokens ? 'info' : 'warn')),
  };
}
