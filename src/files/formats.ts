import type { ImportFormat } from '../domain/importing/file-records.js';
import { backupJson } from './backup/read.js';
import { csv } from './csv.js';
import { entryList } from './entry-list/read.js';
import { evolutionsTxt } from './evolutions-txt.js';
import type { FormatReader } from './format-reader.js';
import { pokedexTxt } from './pokedex-txt/read.js';
import { showdownPaste } from './showdown/read.js';
import { sightingsTxt } from './sightings-txt.js';

export const FORMATS: Readonly<Record<ImportFormat, FormatReader>> = {
  POKEDEX_TXT: pokedexTxt,
  SIGHTINGS_TXT: sightingsTxt,
  EVOLUTIONS_TXT: evolutionsTxt,
  ENTRY_LIST: entryList,
  CSV: csv,
  JSON: backupJson,
  SHOWDOWN: showdownPaste,
};
