import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { messageOf } from '../api/errors.js';
import type { View } from './route.js';

export interface Toast {
  readonly text: string;
  readonly undo?: (() => void) | undefined;
  /** Where to see what it tells of. */
  readonly view?: View;
}

/** The latest step. Only that one can be undone, so it replaces the one before. */
export const notice = signal<Toast | undefined>(undefined);
/** A notice that has left the screen. */
export const faded = signal<Toast | undefined>(undefined);
/** They stay until they are dismissed, so that fast clicks cannot hide a failure. */
export const errorToasts = signal<readonly string[]>([]);

export function warn(text: string): void {
  errorToasts.value = [...new Set([...errorToasts.value, text])];
}

export function showError(what: string, error: unknown): void {
  const why = messageOf(error);
  warn(t`Could not ${what}. ${why}`);
}
