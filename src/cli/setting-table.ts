import envPaths from 'env-paths';
import { SPRITE_ORIGIN } from '../catalog/sprites.js';

export interface Setting {
  readonly flag: string;
  /** What help calls the flag's value. A switch has none. */
  readonly value?: string;
  readonly variable: string;
  readonly help: string;
  readonly fallback?: string;
}

export const SETTINGS = {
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
    help: 'folder for the embedded database, pokedex.txt files and catalog updates',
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
  adminToken: {
    flag: '--admin-token',
    value: 'token',
    variable: 'POKEDEX_ADMIN_TOKEN',
    help: 'turns tokens on; prefer the variable, since other users can see flags',
  },
  rateLimit: {
    flag: '--rate-limit',
    value: 'number',
    variable: 'POKEDEX_RATE_LIMIT',
    help: 'requests a second for each caller, or 0 for no limit; 100 with tokens, else 0',
  },
  trustedProxies: {
    flag: '--trusted-proxies',
    value: 'number',
    variable: 'POKEDEX_TRUSTED_PROXIES',
    help: 'how many reverse proxies in front add to X-Forwarded-For',
  },
  corsOrigins: {
    flag: '--cors-origins',
    value: 'origins',
    variable: 'POKEDEX_CORS_ORIGINS',
    help: 'other sites whose pages may call, separated by commas; * needs tokens',
  },
  mediaUrl: {
    flag: '--media-url',
    value: 'url',
    variable: 'POKEDEX_MEDIA_URL',
    help: 'where the folders sprites/ and audio/ are, for pictures and cries',
    fallback: SPRITE_ORIGIN,
  },
  cacheMb: {
    flag: '--cache-mb',
    value: 'number',
    variable: 'POKEDEX_CACHE_MB',
    help: 'megabytes of memory for loaded Pokédexes; unless set, none counts for over a quarter',
    fallback: '256',
  },
  shortcut: {
    flag: '--shortcut',
    value: 'on|off',
    variable: 'POKEDEX_SHORTCUT',
    help: 'answer known queries from compiled code and a cache',
    fallback: 'on',
  },
  logLevel: {
    flag: '--log-level',
    value: 'level',
    variable: 'POKEDEX_LOG_LEVEL',
    help: 'debug, info, warn, error or silent; info with tokens, else warn',
  },
} as const satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;
