import type { ImportFormat } from '../domain/importing/file-records.js';
import { scoreJson } from './backup/read.js';
import { entryList } from './entry-list/read.js';
import { evolutionsTxt } from './evolutions-txt.js';
import type { FormatReader } from './format-reader.js';
import { ownSeparator } from './own-csv/own-rows.js';
import { pokedexTxt } from './pokedex-txt/read.js';
import { showdownPaste } from './showdown/read.js';
import { sightingsTxt } from './sightings-txt.js';

export const LINE_FORMATS = {
  POKEDEX_TXT: pokedexTxt,
  SIGHTINGS_TXT: sightingsTxt,
  EVOLUTIONS_TXT: evolutionsTxt,
  ENTRY_LIST: entryList,
  SHOWDOWN: showdownPaste,
} as const;

/** The formats that a text is scored for. A workbook is known by its bytes, and a JSON list once parsed. */
export type TextFormat = Exclude<ImportFormat, 'WORKBOOK' | 'JSON_LIST'>;

export const FORMATS: Readonly<Record<TextFormat, Omit<FormatReader, 'read'>>> = {
  ...LINE_FORMATS,
  CSV: {
    title: 'a spreadsheet',
    looksLike: 'a workbook, or CSV with a column of species',
    // Other sheets are too varied to score line by line: choose-format.ts asks for them first.
    score: (sample) => (ownSeparator(sample.join('\n')) ? sample.length + 1 : 0),
  },
  JSON: { title: 'a backup or other JSON', looksLike: 'a list of Pokémon', score: scoreJson },
};
