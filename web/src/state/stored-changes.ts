// The waiting changes in the browser's storage. Each has an item of its own, so that tabs do not
// write over one another's.
import type { Waiting } from './outbox.js';
import { store, stored, storedNames } from './storage.js';
import { warn } from './toasts.js';

const PREFIX = 'outbox:';

/** Returns whether there was room. */
export function storeChange(change: Waiting): boolean {
  return store(PREFIX + change.key, JSON.stringify(change));
}

export function unstoreChange(key: string): void {
  store(PREFIX + key, null);
}

function parse(name: string, text: string): Waiting | undefined {
  try {
    const change = JSON.parse(text) as Partial<Waiting>;
    const isWhole =
      name === PREFIX + String(change.key) &&
      [change.handle, change.what, change.query].every((it) => typeof it === 'string') &&
      typeof change.at === 'number' &&
      change.variables instanceof Object;
    return isWhole ? (change as Waiting) : undefined;
  } catch {
    return undefined;
  }
}

export function storedChanges(): Waiting[] {
  return storedNames().flatMap((name) => {
    const text = name.startsWith(PREFIX) ? stored(name) : null;
    if (text === null) return [];
    const change = parse(name, text);
    if (change) return change;
    store(name, null);
    warn('A change that was waiting in this browser is damaged, and could not be saved.');
    return [];
  });
}
