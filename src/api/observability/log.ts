import { type LevelWithSilent, type Logger, pino } from 'pino';

export type LogLevel = LevelWithSilent;

const FLUSH_MILLISECONDS = 50;

// Lines are gathered, since a write for each would be a fifth of the work of a simple request.
let waiting = '';

function flush(): void {
  if (waiting !== '') process.stderr.write(waiting);
  waiting = '';
}
process.on('exit', flush);

function write(line: string): void {
  if (waiting === '') setTimeout(flush, FLUSH_MILLISECONDS);
  waiting += line;
}

/** One JSON object a line, on stderr. */
export function createLog(level: LogLevel): Logger {
  return pino({ level, formatters: { level: (label) => ({ level: label }) } }, { write });
}
