import type { Direction, PokemonOrder } from 'pokedex-server/client';
import type { VNode } from 'preact';
import type { ListedFragment } from '../../api/generated/graphql.js';
import { canEdit } from '../../state/session.js';
import { dayOf, figure } from '../../words.js';
import { SpeciesLink } from '../common/badges.js';
import { detailsOf, nameOf, ownNickname } from '../common/caption.js';

export interface Order {
  readonly orderBy: PokemonOrder;
  readonly direction: Direction;
}

interface Props {
  readonly pokemon: readonly ListedFragment[];
  readonly order: Order;
  readonly onSort: (orderBy: PokemonOrder) => void;
  /** Ids, also of other pages. */
  readonly selected: readonly string[];
  readonly onSelect: (ids: readonly string[]) => void;
}

export function PokemonTable({ pokemon, order, onSort, selected, onSelect }: Props): VNode {
  function sortable(title: string, orderBy: PokemonOrder): VNode {
    const direction = order.direction === 'ASC' ? 'ascending' : 'descending';
    return (
      <th aria-sort={order.orderBy === orderBy ? direction : undefined}>
        <button class="plain" onClick={() => onSort(orderBy)}>
          {title}
        </button>
      </th>
    );
  }
  function checkBox(label: string, ids: readonly string[]): VNode | false {
    const isChecked = ids.length > 0 && ids.every((id) => selected.includes(id));
    const others = selected.filter((id) => !ids.includes(id));
    return (
      canEdit.value && (
        <td>
          <label class="tick">
            <input
              type="checkbox"
              aria-label={label}
              checked={isChecked}
              onChange={() => onSelect(isChecked ? others : [...others, ...ids])}
            />
          </label>
        </td>
      )
    );
  }
  return (
    <div class="table" tabIndex={0} role="group" aria-label="Your Pokémon">
      <table>
        <thead>
          <tr>
            {checkBox(
              'Select this page',
              pokemon.map(({ id }) => id),
            )}
            {sortable('Species', 'SPECIES')}
            {sortable('Nickname', 'NICKNAME')}
            {sortable('Level', 'LEVEL')}
            {sortable('Caught', 'CAPTURED_AT')}
            <th>Game</th>
            <th>Details</th>
          </tr>
        </thead>
        <tbody>
          {pokemon.map((one) => (
            <tr key={one.id}>
              {checkBox(`Select ${nameOf(one)}`, [one.id])}
              <td>
                <SpeciesLink species={one.species} form={one.form} />
              </td>
              <td>{ownNickname(one)}</td>
              <td>{one.level && figure(one.level)}</td>
              <td>{one.capturedAt ? dayOf(one.capturedAt) : one.captured ? 'Yes' : 'Seen only'}</td>
              <td>{one.game}</td>
              <td>{detailsOf(one).join(' · ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
