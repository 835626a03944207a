import { fileName } from '../text/paths.ts';

/** In the order in which they are tried: the first that fits is the file's state. */
export const FILE_STATES = [
  'gone',
  'never_run',
  'running',
  'failing',
  'edited',
  'stale',
  'unknown',
  'current',
] as const;
export type FileState = (typeof FILE_STATES)[number];

export const FILE_KINDS = ['do_file', 'data', 'table', 'figure', 'other'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

const EXTENSIONS: Record<Exclude<FileKind, 'other'>, string> = {
  do_file: 'do',
  data: 'dta dtas dat raw dct sav sas7bdat xpt dbf shp parquet',
  table: 'tex rtf doc docx html htm md txt csv tsv xls xlsx xml',
  figure: 'png jpg jpeg gif svg pdf eps ps emf wmf tif tiff gph',
};
const KINDS = new Map(
  Object.entries(EXTENSIONS).flatMap(([kind, list]) => list.split(' ').map((ending) => [ending, kind as FileKind])),
);

export function extensionOf(path: string): string {
  return /\.([^.]+)$/.exec(fileName(path))?.[1]?.toLowerCase() ?? '';
}

export function isDoFile(path: string): boolean {
  return /\.do$/i.test(path);
}

/** An absolute path, a URL, or one that climbs. Paths inside a project have been made relative to it. */
export function isOutside(path: string): boolean {
  return /^[\\/~]|^[a-z][a-z\d+.-]*:|(?:^|[\\/])\.\.(?:[\\/]|$)/i.test(path);
}

/** A spreadsheet or a text file is a table if it is only written, and data once a do-file reads it. */
export function kindOf(path: string, isRead: boolean): FileKind {
  const kind = KINDS.get(extensionOf(path)) ?? 'other';
  return kind === 'table' && isRead ? 'data' : kind;
}

/** A do-file in such a state has to run again, and what it wrote is stale. */
export function isDue(state: FileState | undefined): boolean {
  return state === 'failing' || state === 'edited' || state === 'stale';
}

/** `2_merge.do` comes before `10_tables.do`. */
export const byPath = new Intl.Collator('en', { numeric: true }).compare;
