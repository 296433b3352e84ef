import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { readSettings } from '../../src/cli/settings.js';

it('defaults to loopback and the embedded database, also when variables are empty', () => {
  const empty = { PORT: '', HOST: ' ', DATABASE_URL: '', POKEDEX_DATA_DIR: '' };
  expect(readSettings({}, empty)).toEqual({
    port: 4000,
    host: '127.0.0.1',
    dataDir: expect.stringContaining('pokedex'),
    databaseUrl: undefined,
    allowRemote: false,
    allowedHosts: [],
  });
});

it('reads variables, and prefers flags', () => {
  const env = {
    PORT: '5000',
    HOST: '[::1]',
    DATABASE_URL: 'postgres://localhost/dex',
    POKEDEX_DATA_DIR: 'dex',
    POKEDEX_ALLOW_REMOTE: 'false',
    POKEDEX_ALLOWED_HOSTS: 'Dex.example, server',
  };
  expect(readSettings({ port: '0', allowRemote: true }, env)).toEqual({
    port: 0,
    host: '::1',
    dataDir: resolve('dex'),
    databaseUrl: 'postgres://localhost/dex',
    allowRemote: true,
    allowedHosts: ['dex.example', 'server'],
  });
});

it.each([
  ['PORT', '65536'],
  ['PORT', '40x'],
  ['HOST', 'http://localhost'],
  ['POKEDEX_ALLOW_REMOTE', 'maybe'],
  ['POKEDEX_ALLOWED_HOSTS', 'dex.example:4000'],
])('refuses %s=%s', (variable, value) => {
  expect(() => readSettings({}, { [variable]: value })).toThrow(
    new RegExp(`${variable} must be .*, but got "${value}"`),
  );
});

it('refuses a bad database URL without showing its password', () => {
  expect(() => readSettings({}, { DATABASE_URL: 'mysql://ash:secret@localhost' })).toThrow(
    /^(?!.*secret).*DATABASE_URL must be/,
  );
});
