// Who the page acts as, and what it last heard from the server. `sync.ts` keeps it current.
import { computed, signal } from '@preact/signals';
import { createClient } from 'pokedex-server/client';
import type { CatalogQuery, RecordsQuery, WhoamiQuery } from '../api/generated/graphql.js';
import { token } from './preferences.js';
import { route } from './route.js';

export type CatalogSpecies = CatalogQuery['allSpecies']['nodes'][number];
export type SpeciesRecord = RecordsQuery['allSpecies']['nodes'][number];

const handle = computed(() => route.value.trainer);

export const client = computed(() =>
  createClient({
    url: '/graphql',
    trainer: handle.value,
    token: token.value,
    retry: { attempts: 4 },
  }),
);

export const phase = signal<'loading' | 'visitor' | 'on' | 'off'>('loading');
export const trainer = signal<WhoamiQuery['trainer'] | undefined>(undefined);
export const revision = computed(() => trainer.value?.revision ?? 0);
export const catalog = signal<readonly CatalogSpecies[]>([]);
export const records = signal<readonly SpeciesRecord[]>([]);
/** Why the latest refresh failed, if it did. */
export const failure = signal<unknown>(undefined);
export const isLive = signal(false);
