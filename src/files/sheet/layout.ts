// Where a table's Pokémon are, as plain data. `propose/` makes it, and `read-layout.ts` follows it.
import type { CollectionRow } from '../../domain/importing/collection-records.js';
import type { ColumnField, LeftOutReason } from '../../domain/importing/table-report.js';
import type { Wish } from '../../domain/records.js';
import type { TableRow } from '../table/table.js';

export type TickField = 'CAUGHT' | 'MISSING' | 'SEEN' | 'WANTED';
export type CellField = Exclude<ColumnField, TickField>;

export type Status = 'CAUGHT' | 'SEEN' | 'WANTED' | 'NOT_CAUGHT';

/** What a heading or a title says of many Pokémon, as their cells would say it. */
export type Said = Readonly<Partial<Record<CellField, string>>>;

export interface TickColumn {
  readonly field: TickField;
  readonly index: number;
  readonly says: Said;
  /** The marks that are ticks, in lower case, where they are not the usual ones. */
  readonly marks?: readonly string[] | undefined;
  /** In a grid, how many lines below its name a tick is. */
  readonly lineOffset?: number;
}

export interface BlockRow {
  readonly row: TableRow;
  /** Its species' cell, or the one above if that is merged over several rows. */
  readonly name: string;
}

/** Some rows and columns in which each row is of one species. */
export interface Block {
  readonly rows: readonly BlockRow[];
  /** A field is in one column, but a date may be in three, and several may leave a row out. */
  readonly columns: Readonly<Partial<Record<CellField, readonly number[]>>>;
  readonly ticks: readonly TickColumn[];
  /** Of a row with no tick. */
  readonly unticked: Status;
  readonly says: Said;
}

export interface Layout {
  /** Of the first table, if the sheet has several under each other. */
  readonly headingLine: number | null;
  readonly headings: readonly (string | null)[];
  readonly firstRow: number;
  readonly blocks: readonly Block[];
}

export type Outcome = 'CAUGHT' | 'SEEN' | 'WANTED' | LeftOutReason;

export interface ReadRows {
  readonly rows: readonly CollectionRow[];
  /** Undefined if the table has no place for wishes. */
  readonly wishes?: readonly Wish[] | undefined;
  /** The lines of the rows that had each outcome. */
  readonly lines: ReadonlyMap<Outcome, readonly number[]>;
}

export interface ReadTable extends ReadRows {
  readonly layout: Layout;
}
