import { readdir } from 'node:fs/promises';
import type { RunningServer, ServerSettings } from '../api/server.js';
import { StartError } from '../api/start-error.js';
import { readSettings, type ServeFlags } from './settings.js';
import { stopRequested } from './stop-requested.js';

/** Long enough for a start that fails to have done so, which leaves its reason the only line. */
const NOTICE_DELAY_MILLISECONDS = 1_000;

async function isFirstStart({ dataDir, databaseUrl }: ServerSettings): Promise<boolean> {
  return databaseUrl === undefined && (await readdir(dataDir).catch(() => [])).length === 0;
}

async function start(settings: ServerSettings): Promise<RunningServer> {
  const { startServer } = await import('../api/server.js');
  if (!(await isFirstStart(settings))) return startServer(settings);
  const notice = setTimeout(() => {
    console.error('Creating the database. The first start takes a few seconds.');
  }, NOTICE_DELAY_MILLISECONDS);
  return startServer(settings).finally(() => clearTimeout(notice));
}

export async function serve(flags: ServeFlags): Promise<void> {
  try {
    const settings = readSettings(flags, process.env);
    const stop = stopRequested();
    const server = await start(settings);
    console.log(`The Pokédex is ready at ${server.url}/graphql`);
    console.log(`Data directory: ${settings.dataDir}`);
    await stop;
    await server.close();
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
