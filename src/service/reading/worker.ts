// The thread that reads one file. `parseInWorker` is its other end.
import { parentPort, workerData } from 'node:worker_threads';
import { PokedexError } from '../../domain/errors.js';
import { readFile } from '../../files/read-file.js';
import { toPieces } from './pieces.js';
import type { ReadingReply } from './parse-in-worker.js';

function read(): ReadingReply {
  try {
    const { records, problems, table } = readFile(...(workerData as Parameters<typeof readFile>));
    return { pieces: [...toPieces([records])], problems: problems.contents, table };
  } catch (error) {
    if (!(error instanceof PokedexError)) throw error;
    // An error that passes between threads keeps neither its class nor its code.
    return { code: error.code, message: error.message, details: error.details };
  }
}

parentPort?.postMessage(read());
