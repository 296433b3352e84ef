import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { PokedexService } from '../../service/pokedex-service.js';
import { chunksOf } from '../../service/server-backup/file-handles.js';
import { TRANSFER_LIMITS } from '../limits/request-limits.js';

export function serveBackup(service: PokedexService, response: ServerResponse): Promise<void> {
  const callerLeft = new AbortController();
  response.once('close', () => callerLeft.abort());
  return service.backups.make(callerLeft.signal, async (file) => {
    response.setTimeout(1000 * TRANSFER_LIMITS.stalledSeconds, () => response.destroy());
    response.writeHead(200, {
      'cache-control': 'no-store',
      'content-type': 'application/gzip',
      'content-length': (await file.stat()).size,
    });
    await pipeline(chunksOf(file), response);
  });
}
