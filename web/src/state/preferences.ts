import { effect, signal, type Signal } from '@preact/signals';

/** A signal that the browser remembers, unless it is set to keep nothing. */
function remembered<Value extends string>(name: string, initial: NoInfer<Value>): Signal<Value> {
  const key = `pokedex:${name}`;
  try {
    const state = signal((localStorage.getItem(key) ?? initial) as Value);
    effect(() => {
      if (state.value === initial) localStorage.removeItem(key);
      else localStorage.setItem(key, state.value);
    });
    return state;
  } catch {
    return signal(initial);
  }
}

export const THEMES = ['system', 'light', 'dark'] as const;

export const theme = remembered<(typeof THEMES)[number]>('theme', 'system');
export const sprites = remembered<'on' | 'off'>('sprites', 'on');
export const token = remembered<string>('token', '');

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
