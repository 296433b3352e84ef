import { type LevelWithSilent, type Logger, pino } from 'pino';

export type LogLevel = LevelWithSilent;

const FLUSH_MILLISECONDS = 50;

// Lines are buffered, since a write for each would be a fifth of the work of a simple request.
let buffered = '';

function flush(): void {
  if (buffered !== '') process.stderr.write(buffered);
  buffered = '';
}
process.on('exit', flush);

function write(line: string): void {
  if (buffered === '') setTimeout(flush, FLUSH_MILLISECONDS);
  buffered += line;
}

/** One JSON object a line, on stderr. */
export function createLog(level: LogLevel): Logger {
  return pino({ level, formatters: { level: (label) => ({ level: label }) } }, { write });
}
