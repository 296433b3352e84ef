import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, test } from 'vitest';
import type { ImportInput, SightInput } from '../generated/graphql.js';
import * as operations from './operations.js';
import { startTestServer, type TestClient, type TestServer } from './server.js';

export function fixture(name: string): Buffer {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
}

export function lines(...texts: string[]): string {
  return texts.map((text) => `${text}\n`).join('');
}

export const names = (species: readonly { name: string }[]) => species.map(({ name }) => name);
export const nicknames = (pokemon: readonly { nickname: string }[]) =>
  pokemon.map(({ nickname }) => nickname);
export const places = (problems: readonly { line?: number | null; code: string }[]) =>
  problems.map(({ line, code }) => `${line} ${code}`);

/** A client with shorthands for the steps that set a test up. */
export function withShorthands(client: TestClient) {
  const { run } = client;
  return {
    ...client,
    async sight(species: string | SightInput['species'], rest: Partial<SightInput> = {}) {
      const input = {
        species: typeof species === 'string' ? { name: species } : species,
        captured: true,
        ...rest,
      };
      return (await run(operations.Sight, { input })).sight;
    },
    async import(file: string | Buffer, options: ImportInput = {}) {
      const source =
        typeof file === 'string' ? { content: file } : { base64: file.toString('base64') };
      return (await run(operations.Import, { input: { ...source, ...options } })).importFile;
    },
    export: async () => (await run(operations.Export)).exportFile,
    species: async (number: number) => (await run(operations.OneSpecies, { number })).species,
    pokemon: async () => (await run(operations.AllPokemon)).allPokemon.nodes,
    state: async () => (await run(operations.TrainerState)).trainer,
  };
}

/** A server for this file alone: for other settings, or for tests that name their trainers. */
export function useServer(settings: Parameters<typeof startTestServer>[0] = {}) {
  let server: TestServer;
  beforeAll(async () => void (server = await startTestServer(settings)));
  afterAll(() => server.stop());
  return {
    server: () => server,
    newTrainer: (handle?: string) => withShorthands(server.as(handle)),
  };
}

// Vitest reads a fixture's needs from its first parameter, which has to be a pattern.
// eslint-disable-next-line no-empty-pattern
const worker = test.extend('shared', { scope: 'worker' }, async ({}, { onCleanup }) => {
  const server = await startTestServer();
  onCleanup(() => server.stop());
  return server;
});

/** The server that a worker's files use one after another. Each test takes new trainers. */
export function useSharedServer() {
  let server: TestServer;
  worker.beforeAll(({ shared }) => void (server = shared));
  return { server: () => server, newTrainer: () => withShorthands(server.as()) };
}
