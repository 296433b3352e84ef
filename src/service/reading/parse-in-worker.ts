import { Worker } from 'node:worker_threads';
import { PokedexError } from '../../domain/errors.js';
import type { FileRecords, ReadFile } from '../../domain/importing/file-records.js';
import { Problems, type ProblemsContents } from '../../domain/importing/problems.js';
import { readFile } from '../../files/read-file.js';
import { isWorkbook } from '../../files/table/workbook.js';
import { Semaphore } from '../../store/semaphore.js';
import { withPauses } from '../with-pauses.js';
import { fromPieces } from './pieces.js';

/** In bytes or characters. A smaller file is read in less time than a thread takes to start. */
const LARGE_FILE = 64 * 1024;
const threads = new Semaphore(2);

// A worker needs compiled JavaScript. This path finds it from src/ as well as from dist/.
const WORKER_FILE = new URL('../../../dist/service/reading/worker.js', import.meta.url);

type Request = Parameters<typeof readFile>;

export type ReadingReply =
  | {
      readonly pieces: readonly Uint8Array[];
      readonly problems: ProblemsContents;
      readonly table: ReadFile['table'];
    }
  | Pick<PokedexError, 'code' | 'message' | 'details'>;

function askWorker(request: Request): Promise<ReadingReply> {
  return new Promise((resolve, reject) => {
    // Some of the process's own flags, such as --input-type, would stop a worker from loading.
    // The workbook library prints its doubts, which have no place in the server's log.
    const worker = new Worker(WORKER_FILE, { workerData: request, execArgv: [], stderr: true });
    worker.stderr.resume();
    worker
      .once('message', resolve)
      .once('error', reject)
      .once('exit', (status) => reject(new Error(`Reading a file ended with status ${status}.`)));
  });
}

/** `readFile`, but a large file is read in a thread of its own, and holds up no other request. */
export async function parseInWorker(...request: Request): Promise<ReadFile> {
  // A small workbook can unpack to a large one.
  if (request[0].length < LARGE_FILE && !isWorkbook(request[0])) return readFile(...request);
  const reply = await threads.run(() => askWorker(request));
  if ('code' in reply) throw new PokedexError(reply.code, reply.message, reply.details);
  const [records] = await withPauses(fromPieces(reply.pieces));
  return {
    records: records as FileRecords | null,
    problems: Problems.of(reply.problems),
    table: reply.table,
  };
}
