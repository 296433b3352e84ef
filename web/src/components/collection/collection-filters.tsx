import type { PokemonFilter } from 'pokedex-server/client';
import type { VNode } from 'preact';
import { REGIONS, TYPES } from '../../state/route.js';
import { Select } from '../common/select.js';

const KINDS = {
  caught: { captured: true },
  seen_only: { captured: false },
  shiny: { shiny: true },
  for_trade: { forTrade: true },
  duplicates: { duplicate: true },
} as const satisfies Record<string, PokemonFilter>;
const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];

interface Props {
  readonly filter: PokemonFilter;
  readonly onChange: (filter: PokemonFilter) => void;
}

export function CollectionFilters({ filter, onChange }: Props): VNode {
  const { captured, shiny, forTrade, duplicate, ...others } = filter;
  const kind = JSON.stringify({ captured, shiny, forTrade, duplicate });
  const text = (label: string, filterOf: (typed: string | undefined) => PokemonFilter): VNode => (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={100}
      onInput={({ currentTarget }) =>
        onChange({ ...filter, ...filterOf(currentTarget.value.trim() || undefined) })
      }
    />
  );
  return (
    <div class="filters" role="search">
      {text('Name', (nicknameContains) => ({ nicknameContains }))}
      {text('Game', (game) => ({ game }))}
      {text('Tag', (tag) => ({ tags: tag ? [tag] : undefined }))}
      <Select
        label="Type"
        none="All types"
        values={TYPES}
        value={TYPES.find((type) => filter.types?.includes(type))}
        onChange={(type) => onChange({ ...filter, types: type && [type] })}
      />
      <Select
        label="Region"
        none="All regions"
        values={REGIONS}
        value={filter.region ?? undefined}
        onChange={(region) => onChange({ ...filter, region })}
      />
      <Select
        label="Show"
        none="All Pokémon"
        values={KIND_NAMES}
        value={KIND_NAMES.find((name) => JSON.stringify(KINDS[name]) === kind)}
        onChange={(name) => onChange({ ...others, ...(name && KINDS[name]) })}
      />
    </div>
  );
}
