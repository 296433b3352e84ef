// One click marks a slot. It shows at once, and is put back if the server refuses.
import { effect, signal } from '@preact/signals';
import type { PokedexClient } from 'pokedex-server/client';
import { SightedDocument } from '../api/generated/graphql.js';
import { speciesInput } from '../api/species-input.js';
import { complain, enqueue, undo, type Step } from './changes.js';
import { client, revision } from './session.js';
import { pendingMarks, type Mark, type Slot } from './slots.js';
import { notice } from './toasts.js';

export const MARKS: readonly Mark[] = ['caught', 'shiny', 'seen'];

/** What a click marks. */
export const brush = signal<Mark>('caught');

const VERBS = { seen: 'Saw', caught: 'Caught', shiny: 'Caught a shiny' };

async function record(api: PokedexClient, { species, status }: Slot, mark: Mark): Promise<Step> {
  const shiny = mark === 'shiny' || undefined;
  if (status !== 'unseen') {
    const { allPokemon } = await api.request(SightedDocument, { species: species.number, shiny });
    const [sighted] = allPokemon.nodes;
    if (sighted) return api.capture({ id: sighted.id });
  }
  const input = { species: speciesInput(species), captured: mark !== 'seen', shiny };
  return api.sight(input);
}

/** Calls back once the page has read that revision. */
function whenRead(made: number, then: () => void): void {
  const stop = effect(() => {
    if (revision.value < made) return;
    queueMicrotask(() => {
      stop();
      then();
    });
  });
}

export function markSlot(slot: Slot, mark: Mark): void {
  const pending = { key: slot.key, mark };
  const settle = (): void => {
    pendingMarks.value = pendingMarks.value.filter((other) => other !== pending);
  };
  pendingMarks.value = [...pendingMarks.value, pending];

  const made = enqueue((api) => record(api, slot, mark));
  const toast = { text: `${VERBS[mark]} ${slot.species.name}.`, undo: () => undo(made) };
  notice.value = toast;
  made.then(
    (step) => whenRead(step.revision, settle),
    (error: unknown) => {
      settle();
      if (notice.value === toast) notice.value = undefined;
      complain(`mark ${slot.species.name}`, error);
    },
  );
}

client.subscribe(() => (pendingMarks.value = []));
