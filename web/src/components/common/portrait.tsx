import type { VNode } from 'preact';
import { sprites as setting } from '../../state/preferences.js';
import type { SlotSpecies, Status } from '../../state/slots.js';

interface Props {
  readonly sprites: SlotSpecies['sprites'];
  readonly status: Status;
}

function reveal({ currentTarget, type }: Event): void {
  (currentTarget as HTMLElement).toggleAttribute('data-loaded', type === 'load');
}

/** The status's emblem. It steps aside for the sprite only once that has arrived. */
export function Portrait({ sprites, status }: Props): VNode {
  const source = setting.value === 'on' && sprites?.[status === 'shiny' ? 'frontShiny' : 'front'];
  return (
    <span class="portrait">
      {source && <img loading="lazy" src={source} alt="" onLoad={reveal} onError={reveal} />}
      <span class="emblem" data-status={status} />
    </span>
  );
}
