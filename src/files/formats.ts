import type { ImportFormat } from '../domain/importing/file-records.js';
import { entryList } from './entry-list/read.js';
import { evolutionsTxt } from './evolutions-txt.js';
import type { FormatReader } from './format-reader.js';
import { pokedexTxt } from './pokedex-txt/read.js';
import { sightingsTxt } from './sightings-txt.js';

export const FORMATS = {
  POKEDEX_TXT: pokedexTxt,
  SIGHTINGS_TXT: sightingsTxt,
  EVOLUTIONS_TXT: evolutionsTxt,
  ENTRY_LIST: entryList,
} as Readonly<Record<ImportFormat, FormatReader>>;
