import { t } from '@lingui/core/macro';
import type { Direction, PokemonOrder } from 'pokedex-server/client';
import type { VNode } from 'preact';
import type { ListedFragment } from '../../api/generated/graphql.js';
import { go, route } from '../../state/route.js';
import { canEdit, member } from '../../state/session.js';
import { dayOf, figure } from '../../words.js';
import { PokemonLink } from '../common/badges.js';
import { detailsOf, gameOf, nameOf, ownNickname } from '../common/caption.js';
import { AskForButton } from '../trades/offer-button.js';

export function chosenOrder(): { orderBy: PokemonOrder; direction: Direction } {
  const { order = 'SPECIES', direction = 'ASC' } = route.value;
  return { orderBy: order, direction };
}

function caughtOn({ captured, capturedAt }: ListedFragment): string {
  if (capturedAt) return dayOf(capturedAt);
  return captured ? t`Yes` : t`Seen only`;
}

function selectLabel(pokemon: ListedFragment): string {
  const name = nameOf(pokemon);
  return t`Select ${name}`;
}

interface Props {
  readonly pokemon: readonly ListedFragment[];
  readonly selected: readonly string[];
  readonly onSelect: (ids: readonly string[]) => void;
}

export function PokemonTable({ pokemon, selected, onSelect }: Props): VNode {
  const order = chosenOrder();
  function sortable(title: string, orderBy: PokemonOrder): VNode {
    const direction = order.direction === 'ASC' ? 'ascending' : 'descending';
    const isAscending = order.orderBy === orderBy && order.direction === 'ASC';
    return (
      <th aria-sort={order.orderBy === orderBy ? direction : undefined}>
        <button
          class="plain"
          onClick={() => go({ order: orderBy, direction: isAscending ? 'DESC' : undefined })}
        >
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
    <table>
      <thead>
        <tr>
          {checkBox(
            t`Select this page`,
            pokemon.map(({ id }) => id),
          )}
          {sortable(t({ message: 'Species', context: 'one' }), 'SPECIES')}
          {member.value && <td />}
          {sortable(t`Nickname`, 'NICKNAME')}
          {sortable(t`Level`, 'LEVEL')}
          {sortable(t({ message: 'Caught', context: 'column' }), 'CAPTURED_AT')}
          <th>{t`Game`}</th>
          <th>{t`Details`}</th>
        </tr>
      </thead>
      <tbody>
        {pokemon.map((one) => (
          <tr key={one.id}>
            {checkBox(selectLabel(one), [one.id])}
            <td>
              <PokemonLink pokemon={one} />
            </td>
            {member.value && (
              <td class="small">
                <AskForButton pokemon={one} />
              </td>
            )}
            <td>{ownNickname(one)}</td>
            <td>{one.level && figure(one.level)}</td>
            <td>{caughtOn(one)}</td>
            <td>{gameOf(one)}</td>
            <td>{detailsOf(one).join(' · ')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
