import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SpeciesFactsDocument } from '../../api/generated/graphql.js';
import { go } from '../../state/route.js';
import { phase } from '../../state/session.js';
import { BOX_SIZE, type Slot } from '../../state/slots.js';
import { useQuery } from '../../state/use-query.js';
import { dexNumber, labelOf } from '../../words.js';
import { Answered } from '../common/answered.js';
import { TypeBadges } from '../common/badges.js';
import { Portrait } from '../common/portrait.js';
import { Toasts } from '../shell/toasts.js';
import { Facts } from './facts.js';
import { OwnPokemon } from './own-pokemon.js';

interface Props {
  readonly slot: Slot;
}

function close(): void {
  go({ species: undefined });
}

function Body({ slot: { species } }: Props): VNode {
  // By number, the server would prefer a made-up species that holds the same one.
  const answer = useQuery(
    SpeciesFactsDocument,
    species.official ? { name: species.name } : { number: species.number },
  );
  return (
    <div class="sheet-body">
      <Answered answer={answer} what={species.name}>
        {({ species: facts }) =>
          facts && (
            <>
              {facts.description && <p class="description">{facts.description}</p>}
              {phase.value === 'on' && <OwnPokemon species={facts} />}
              <Facts species={facts} />
            </>
          )
        }
      </Answered>
    </div>
  );
}

export function SpeciesDialog({ slot }: Props): VNode {
  const { species, status, key } = slot;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element?.close();
  }, []);
  useLayoutEffect(() => dialog.current?.querySelector('button')?.focus(), [key]);

  const place = species.official ? species.region : 'made up';
  const box = species.official && `box ${Math.ceil(species.number / BOX_SIZE)}`;
  const caption = [`No. ${dexNumber(species.number)}`, place, box, phase.value === 'on' && status];
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby="species-name"
      data-type={species.types[0]}
      data-second-type={species.types.at(-1)}
      onCancel={close}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="sheet-head">
        <Portrait key={key} species={species} status={status} />
        <div class="grow">
          <p>{caption.map((part, index) => part && (index > 0 ? ` · ${labelOf(part)}` : part))}</p>
          <h2 id="species-name">{species.name}</h2>
          <TypeBadges types={species.types} />
        </div>
        <button onClick={close}>Close</button>
      </div>
      <Body key={key} slot={slot} />
      <Toasts />
    </dialog>
  );
}
