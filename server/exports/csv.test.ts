import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../e2e/support/scratch.ts';
import { VtCodeWriter } from '../demo/writer/vtcode-writer.ts';
import { openWorkspace } from '../store/store.ts';
import { RUN_COLUMNS, RunsCsv } from './csv.ts';
import { csvHeader, csvRows } from './csv-table.ts';

const CSV_HEADER = csvHeader(RUN_COLUMNS);
const NAMES = CSV_HEADER.trim().split(',');
const lastCell = (error_message) => csvRows(RUN_COLUMNS, [{ error_message }]).slice(NAMES.length - 1);

test('the header has a byte order mark and names that Stata accepts', () => {
  expect(CSV_HEADER).toMatch(/^\ufeff(?:[a-z][a-z\d_]{0,31},)+error_message\r\n$/);
});

test('numbers stay numbers, booleans are 0 or 1, and null is empty', () => {
  const cells = csvRows(RUN_COLUMNS, [
    { duration_ms: -1.5, return_code: 111, executed: false, flagged: true, outcome: null },
  ]).split(',');
  const row = Object.fromEntries(NAMES.map((name, column) => [name, cells[column]]));
  expect(row).toMatchObject({ duration_ms: '-1.5', return_code: '111', executed: '0', flagged: '1', outcome: '' });
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1+1', "'-1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' \t=1+1', "'=1+1"],
  ['＝1+1', "'＝1+1"],
  ['a;=1+1', "a;'=1+1"],
  ['a,"b"', '"a,""b"""'],
  ['one\r\n=two', 'one‹U+000D›‹U+000A›=two'],
  ['\x1b[2J\u202e', '‹U+001B›[2J‹U+202E›'],
  ['回归.do', '回归.do'],
  ['see ftp://ada:pw@host/a?key=1 too', 'see ftp://host/a too'],
])('the cell %j is written as %s', (text, cell) => expect(lastCell(text)).toBe(`${cell}\r\n`));

test.each(['x', ';='])('a long text of %j still fits a cell in Excel', (piece) => {
  expect(lastCell(piece.repeat(50_000)).length).toBeLessThan(32_767);
});

test('of a shell command only the program is written, and a URL loses any login', async () => {
  const file = join(scratch().path, 'tools.jsonl');
  const writer = new VtCodeWriter(file);
  writer.write({ tool: 'shell', at: 1e12, args: { command: 'PGPASSWORD=SECRET psql -c SECRET' } });
  writer.write({ tool: 'fetch', at: 1e12, args: { url: 'ftp://CAMPUS\\ana:SECRET@host/a.csv' } });
  const workspace = openWorkspace([file]);
  await workspace.ready;
  const table = new RunsCsv();
  const rows = table.rows(workspace.runs);
  expect([rows.includes('SECRET'), table.credentialsRemoved]).toEqual([false, 1]);
  expect(rows).toContain(',psql,psql,');
});
