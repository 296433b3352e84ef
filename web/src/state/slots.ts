// The catalog joined with the trainer's record, and with the marks that are still on their way.
import { computed, signal } from '@preact/signals';
import { keyOf } from './route.js';
import { catalog, records, type CatalogSpecies, type SpeciesRecord } from './session.js';

export const BOX_SIZE = 30;

/** Each includes those before it. */
export const STATUSES = ['unseen', 'seen', 'caught', 'shiny'] as const;

export type Status = (typeof STATUSES)[number];
export type Mark = Exclude<Status, 'unseen'>;
export type SlotSpecies = Omit<CatalogSpecies, 'sprites'> &
  Partial<Pick<CatalogSpecies, 'sprites'>>;

export interface Slot {
  readonly key: string;
  readonly species: SlotSpecies;
  readonly status: Status;
  readonly owned: number;
}

export interface PendingMark {
  readonly key: string;
  readonly mark: Mark;
}

export const pendingMarks = signal<readonly PendingMark[]>([]);

export function reaches(status: Status, wanted: Status): boolean {
  return STATUSES.indexOf(status) >= STATUSES.indexOf(wanted);
}

function statusOf(record: SpeciesRecord | undefined): Status {
  if (!record) return 'unseen';
  if (record.shiny > 0) return 'shiny';
  return record.caught ? 'caught' : 'seen';
}

function withMark(slot: Slot, { key, mark }: PendingMark): Slot {
  if (key !== slot.key || reaches(slot.status, mark)) return slot;
  return { ...slot, status: mark, owned: slot.owned + (mark === 'seen' ? 0 : 1) };
}

export const slots = computed((): readonly Slot[] => {
  const recordOf = new Map(records.value.map((record) => [record.id, record]));
  const madeUp = records.value.filter(({ official }) => !official);
  const marks = pendingMarks.value;
  return [...catalog.value, ...madeUp].map((species) => {
    const record = recordOf.get(species.id);
    const slot = {
      key: keyOf(species),
      species,
      status: statusOf(record),
      owned: record?.owned ?? 0,
    };
    return marks.reduce(withMark, slot);
  });
});

export const slotByKey = computed(() => new Map(slots.value.map((slot) => [slot.key, slot])));

export function countReaching(some: readonly Slot[], wanted: Status): number {
  return some.filter(({ status }) => reaches(status, wanted)).length;
}
