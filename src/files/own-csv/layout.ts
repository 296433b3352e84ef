/** The columns of our CSV export, in the order they are written. */
export const HEADINGS = {
  number: 'Number',
  name: 'Species',
  form: 'Form',
  nickname: 'Nickname',
  level: 'Level',
  captured: 'Captured',
  gender: 'Gender',
  shiny: 'Shiny',
  game: 'Game',
  notes: 'Notes',
  sightedAt: 'Sighted at',
  capturedAt: 'Captured at',
  official: 'Official species',
  caught: 'Species ever caught',
  types: 'Made-up types',
  region: 'Made-up region',
  description: 'Description',
} as const;

export type Column = keyof typeof HEADINGS;

export const COLUMNS = Object.keys(HEADINGS) as readonly Column[];
