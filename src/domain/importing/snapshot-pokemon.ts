import { speciesSoFar } from '../commands/evolve.js';
import { addPokemon, refuseOverflow, savePokemon } from '../commands/register.js';
import type { Draft } from '../draft.js';
import { matchEdit, matchSnapshot, ownNickname, type Row } from './match-rows.js';

/**
 * MERGE adds and updates. REPLACE also removes what the file lacks, and takes the file's order.
 * EDIT is a REPLACE by the Pokédex's own export, after someone has edited it.
 */
export type SnapshotMode = 'MERGE' | 'REPLACE' | 'EDIT';

/** Brings the Pokémon in line with the rows, whose species are already registered. */
export function mergePokemon(draft: Draft, rows: readonly Row[], mode: SnapshotMode): void {
  refuseOverflow(rows.length);
  const pairing = (mode === 'EDIT' ? matchEdit : matchSnapshot)(draft.pokedex, rows);
  const unmatched = pairing.unpairedPokemon();
  if (mode === 'MERGE') refuseOverflow(rows.length + unmatched.length);
  else for (const { id } of unmatched) draft.setPokemon(id, null);

  const lastPositions = new Map<number, number>();
  for (const row of rows) {
    const match = pairing.partnerOf(row);
    const { species, captured } = row;
    const nickname = ownNickname(draft.pokedex, species, row.nickname);
    if (!match) {
      const added = addPokemon(draft, species, { ...row, nickname });
      lastPositions.set(species, added.position);
      continue;
    }
    const hasEvolved = match.species !== species && mode !== 'EDIT';
    if (hasEvolved) continue;

    const staysPut =
      mode === 'MERGE' ||
      (match.species === species && match.position > (lastPositions.get(species) ?? 0));
    const isRenamed = nickname !== ownNickname(draft.pokedex, species, match.nickname);
    const updated = savePokemon(draft, {
      ...match,
      species,
      evolvedFrom: match.species === species ? match.evolvedFrom : speciesSoFar(match),
      nickname: isRenamed ? nickname : match.nickname,
      level: mode === 'MERGE' ? (row.level ?? match.level) : row.level,
      captured,
      position: staysPut ? match.position : draft.nextPosition,
    });
    lastPositions.set(species, updated.position);
  }
}
