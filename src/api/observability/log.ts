import { type LevelWithSilent, type Logger, pino } from 'pino';

export type LogLevel = LevelWithSilent;

/** One JSON object a line, on stderr. */
export function createLog(level: LogLevel): Logger {
  return pino({ level, formatters: { level: (label) => ({ level: label }) } }, process.stderr);
}
