import type { Checklist } from '../domain/checklists/checklist.js';
import { BOM, csvRow } from './own-csv/write.js';

const HEADINGS =
  'Box,Row,Column,Dex number,National number,Species,Form,Gender,Shiny,Game,Caught'.split(',');

/** A row for each slot, which an import reads like any other living dex. */
export function checklistCsv(checklist: Checklist, filled?: boolean | null): string {
  const { shiny, game } = checklist.choices;
  const rows = checklist.slots(filled).map((slot) => {
    const { box, row, column, number, species, form, gender } = slot;
    const place = [box, row, column, number];
    const look = [species.number, species.name, form?.label, gender, shiny, game];
    return csvRow([...place, ...look, checklist.counts.has(slot.index)]);
  });
  return BOM + csvRow(HEADINGS) + rows.join('');
}
