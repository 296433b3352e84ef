import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FactsFragment, Gender, OwnFragment } from '../../api/generated/graphql.js';
import { useAction } from '../../state/use-action.js';
import { labelOf } from '../../words.js';
import { Problem } from '../common/answered.js';
import { onSubmit, type Field } from '../common/forms.js';

const GENDERS: readonly Gender[] = ['MALE', 'FEMALE', 'GENDERLESS'];

export interface Details {
  readonly nickname: string | null;
  readonly level: number | null;
  readonly form: string | null;
  readonly gender: Gender | null;
  readonly game: string | null;
  readonly notes: string | null;
  readonly captured: boolean;
  readonly shiny: boolean;
}

interface Props {
  readonly species: FactsFragment;
  /** Left out for a new one. */
  readonly pokemon?: OwnFragment;
  readonly save: (details: Details, before: Details) => Promise<void>;
  readonly onDone: () => void;
}

function detailsOf(pokemon: OwnFragment | undefined, speciesName: string): Details {
  return {
    nickname: pokemon && pokemon.nickname !== speciesName ? pokemon.nickname : null,
    level: pokemon?.level ?? null,
    form: pokemon?.form?.id ?? null,
    gender: pokemon?.gender ?? null,
    game: pokemon?.game ?? null,
    notes: pokemon?.notes ?? null,
    captured: pokemon?.captured ?? true,
    shiny: pokemon?.shiny ?? false,
  };
}

function detailsIn(field: Field): Details {
  return {
    nickname: field('nickname') || null,
    level: field('level') ? Number(field('level')) : null,
    form: field('form') || null,
    gender: GENDERS.find((gender) => gender === field('gender')) ?? null,
    game: field('game') || null,
    notes: field('notes') || null,
    captured: field('captured') !== '',
    shiny: field('shiny') !== '',
  };
}

export function PokemonForm({ species, pokemon, save, onDone }: Props): VNode {
  const { run, error, isBusy } = useAction();
  const before = useRef(detailsOf(pokemon, species.name)).current;
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    // Filled in once, so that a change made elsewhere does not wipe what is being typed.
    for (const [name, value] of Object.entries<Details[keyof Details]>({ ...before })) {
      const input = form.current?.elements.namedItem(name) as HTMLInputElement | null;
      if (input && typeof value === 'boolean') input.checked = value;
      else if (input) input.value = String(value ?? '');
    }
    form.current?.querySelector('input')?.focus();
    return () => opener?.focus();
  }, []);

  return (
    <form
      ref={form}
      class="fields"
      onSubmit={onSubmit((field) => run(() => save(detailsIn(field), before).then(onDone)))}
    >
      <label>
        Nickname
        <input name="nickname" placeholder={species.name} autocomplete="off" />
      </label>
      <label>
        Level
        <input name="level" type="number" min={1} max={1_000_000} />
      </label>
      <label>
        Gender
        <select name="gender">
          <option value="">Unknown</option>
          {GENDERS.map((gender) => (
            <option key={gender} value={gender}>
              {labelOf(gender)}
            </option>
          ))}
        </select>
      </label>
      <label hidden={species.forms.length < 2}>
        Form
        <select name="form">
          <option value="">Unknown</option>
          {species.forms.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Game
        <input name="game" />
      </label>
      <label class="wide">
        Notes
        <textarea name="notes" rows={2} />
      </label>
      <div class="row wide">
        <label class="tick">
          <input name="captured" type="checkbox" />
          Captured
        </label>
        <label class="tick grow">
          <input name="shiny" type="checkbox" />
          Shiny
        </label>
        <button type="button" onClick={onDone}>
          Cancel
        </button>
        <button class="primary" aria-disabled={isBusy}>
          Save
        </button>
      </div>
      <Problem error={error} />
    </form>
  );
}
