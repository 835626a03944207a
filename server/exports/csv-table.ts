import { stringify } from 'csv-stringify/sync';
import { truncate } from '../../shared/text/format.ts';
import { visible } from '../../shared/text/visible.ts';
import { Mask } from './masking/mask.ts';

/** Excel's own limit for a cell is 32,767 characters. */
const CELL_LENGTH = 32_000;
const FORMAT = { record_delimiter: 'windows', escape_formulas: true } as const;

export type CsvCell = string | number | boolean | null | undefined;

/** The fields that go into a CSV file, by names that are valid for Stata variables. */
export type CsvColumns<Row> = Readonly<Record<string, (row: Row) => CsvCell>>;

/** Columns that are these fields of a row, or of a part of it, under their own names. */
export function fieldsOf<Row, Name extends string>(
  partOf: (row: Row) => Record<NoInfer<Name>, CsvCell>,
  ...names: Name[]
): CsvColumns<Row> {
  return Object.fromEntries(names.map((name) => [name, (row: Row) => partOf(row)[name]]));
}

/** Without the byte order mark, Excel reads the file in the system's old encoding. */
export function csvHeader<Row>(columns: CsvColumns<Row>): string {
  return stringify([Object.keys(columns)], { ...FORMAT, bom: true });
}

export function csvRows<Row>(columns: CsvColumns<Row>, rows: readonly Row[], mask = new Mask()): string {
  const readers = Object.values(columns);
  return stringify(
    rows.map((row) => readers.map((read) => cellOf(read(row), mask))),
    FORMAT,
  );
}

/** Line breaks are spelt out, because Stata takes every line for a row. */
function cellOf(value: CsvCell, mask: Mask): string | number | null {
  if (typeof value !== 'string') return typeof value === 'boolean' ? Number(value) : (value ?? null);
  // Where the list separator is a semicolon, Excel begins a new cell at each one.
  return truncate(visible(mask.text(value.trim())).replace(/;(?=[\s"]{0,16}[=+\-@])/g, ";'"), CELL_LENGTH);
}
