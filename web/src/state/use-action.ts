import { useSignal } from '@preact/signals';

export interface Action {
  /** Does nothing while the last one is under way, so a double click counts once. */
  readonly run: (work: () => Promise<unknown>) => void;
  readonly isBusy: boolean;
  readonly error: unknown;
}

export function useAction(): Action {
  const isBusy = useSignal(false);
  const error = useSignal<unknown>(undefined);
  function run(work: () => Promise<unknown>): void {
    if (isBusy.value) return;
    isBusy.value = true;
    error.value = undefined;
    work()
      .catch((cause: unknown) => (error.value = cause))
      .finally(() => (isBusy.value = false));
  }
  return { run, isBusy: isBusy.value, error: error.value };
}
