import { signal } from '@preact/signals';

export interface Toast {
  readonly text: string;
  readonly undo?: (() => void) | undefined;
}

/** The latest step. Only that one can be undone, so it replaces the one before. */
export const notice = signal<Toast | undefined>(undefined);
/** A notice that has left the screen. The keys for undo still act on it. */
export const faded = signal<Toast | undefined>(undefined);
/** Stays until it is dismissed, so that fast clicks cannot hide a failure. */
export const complaint = signal<string | undefined>(undefined);
