import { readdir } from 'node:fs/promises';
import type { RunningServer, ServerSettings } from '../api/server.js';
import { announce } from './discovery.js';
import { outliveClosedOutput } from './failure.js';
import { readSettings, type ServeFlags } from './settings.js';
import { stopRequested } from './stop-requested.js';

/** Long enough for a start that fails to have done so, which leaves its reason the only line. */
const NOTICE_DELAY_MILLISECONDS = 1_000;

async function isFirstStart({ dataDir, databaseUrl }: ServerSettings): Promise<boolean> {
  return databaseUrl === undefined && (await readdir(dataDir).catch(() => [])).length === 0;
}

async function start(settings: ServerSettings, isFirst: boolean): Promise<RunningServer> {
  const { startServer } = await import('../api/server.js');
  if (!isFirst) return startServer(settings);
  const notice = setTimeout(() => {
    console.error('Creating the database. The first start takes a few seconds.');
  }, NOTICE_DELAY_MILLISECONDS);
  return startServer(settings).finally(() => clearTimeout(notice));
}

export async function serve(flags: ServeFlags): Promise<void> {
  const settings = readSettings(flags, process.env);
  const stop = stopRequested();
  outliveClosedOutput();
  const isFirst = await isFirstStart(settings);
  const announcement = await announce(settings);
  let server: RunningServer;
  try {
    server = await start(settings, isFirst);
    announcement.ready(server.url);
    console.log(`The Pokédex is ready at ${server.url}/graphql`);
    console.log(`Keep your collection at ${server.url}/`);
    console.log(`Data directory: ${settings.dataDir}`);
    await stop;
  } finally {
    await announcement.withdraw();
  }
  await server.close();
}
