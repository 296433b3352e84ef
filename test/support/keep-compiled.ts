import { readFileSync } from 'node:fs';

const FILE = new URL('../../node_modules/@electric-sql/pglite/dist/pglite.wasm', import.meta.url);

/** While this lives, V8 gives its machine code to every embedded database in the process. */
export const compiledPostgres = new WebAssembly.Module(readFileSync(FILE));
