// Options are read as the flags of `pokedex serve` are, so both have the same checks and defaults.
import { StartError } from '../api/http/listen.js';
import type { ServerSettings } from '../api/server.js';
import { SETTINGS } from '../cli/setting-table.js';
import { BadSetting, readSettings } from '../cli/settings.js';
import { quote } from '../domain/errors.js';
import type { ServerOptions } from './types.js';

export function settingsOf(
  { onError, ...options }: ServerOptions,
  leftOut: readonly string[] = [],
): ServerSettings {
  const names = Object.keys(SETTINGS).filter((name) => !leftOut.includes(name));
  const flags = Object.entries<ServerOptions[keyof typeof options] | null>(options).map(
    ([name, value]): [string, string | undefined] => {
      if (names.includes(name)) return [name, value?.toString()];
      throw new StartError(
        `There is no option ${quote(name)}. Expected one of ${names.join(', ')}.`,
      );
    },
  );
  try {
    return { ...readSettings(Object.fromEntries(flags), {}), onError, processMetrics: false };
  } catch (error) {
    if (!(error instanceof BadSetting)) throw error;
    throw new StartError(`The option ${error.setting} ${error.problem}`);
  }
}

/** With no slash at its end. */
export function checkPrefix(prefix: string): string {
  if (/^(\/[\w.~%@-]+)*\/?$/.test(prefix)) return prefix.replace(/\/$/, '');
  throw new StartError(`The option prefix must be a path such as /dex, but got ${quote(prefix)}.`);
}
