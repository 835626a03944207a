import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../../e2e/support/scratch.ts';
import { ENCODINGS } from '../../../shared/stata/encodings.ts';
import { CHUNK_BYTES, Folder } from '../../system/folder.ts';
import { cutLines } from './log-lines.ts';
import { readLogPage } from './log-pages.ts';
import { searchLog } from './log-search.ts';

const TEXT = { smcl: false, encoding: 'utf-8' };
const ROWS = Array.from({ length: 9000 }, (_, index) => `row ${index + 1} of the año table`);
const LONG = `. do main\n${ROWS.join('\n')}\n`;
const STOP = '\n. sum x\nno x\nr(111);\n\nend of do-file\nr(111);\n';

function logOf(content) {
  const folder = new Folder(scratch().path);
  writeFileSync(join(folder.path, 'main.log'), content);
  return {
    page: (place = {}, options = TEXT) => folder.open('main.log', (file) => readLogPage(file, place, options)).value,
    search: (text, from = 0, options = TEXT) =>
      folder.open('main.log', (file) => searchLog(file, text, from, options)).value,
  };
}

test('pages forwards and backwards give every line once, with its number', () => {
  const log = logOf(LONG);
  const forwards = [log.page()];
  while (forwards.at(-1).end < forwards[0].bytes) forwards.push(log.page({ from: forwards.at(-1).end }));
  const backwards = [log.page({ before: Number.MAX_SAFE_INTEGER })];
  while (backwards[0].start > 0) backwards.unshift(log.page({ before: backwards[0].start }));

  const expected = ['. do main', ...ROWS].map((text, index) => `${index + 1} ${text}`).join('\n');
  for (const pages of [forwards, backwards]) {
    expect(pages.length).toBeGreaterThan(3);
    expect(pages.flatMap(({ lines }) => lines.map(({ line, text }) => `${line} ${text}`)).join('\n')).toBe(expected);
  }
});

test('a log opens at its stop, with the error marked', () => {
  const { lines, stop_offset } = logOf(LONG + STOP).page();
  expect(lines.find(({ offset }) => offset === stop_offset)).toMatchObject({ line: 9005, text: 'r(111);' });
  expect(lines.filter(({ kind }) => kind === 'error').map(({ text }) => text)).toEqual(['no x', 'r(111);', 'r(111);']);
});

test('a match leads to the page around it', () => {
  const log = logOf(LONG);
  const { offsets, next } = log.search('ROW 4500 of the AÑO');
  expect([offsets.length, next]).toEqual([1, null]);
  expect(log.page({ around: offsets[0] }).lines.find(({ offset }) => offset === offsets[0]).line).toBe(4501);
});

test('a search with many matches goes on where it stopped', () => {
  const log = logOf(LONG);
  const found = [];
  for (let next = 0; next !== null; ) {
    const matches = log.search('table', next);
    found.push(...matches.offsets);
    next = matches.next;
  }
  expect([found.length, new Set(found).size]).toEqual([ROWS.length, ROWS.length]);
});

test('a search is literal, and sees SMCL as it is shown', () => {
  expect(logOf('abc\na.c\n').search('a.c').offsets).toEqual([4]);
  expect(logOf('{smcl}\nno {bf:such} file\n').search('no such', 0, { ...TEXT, smcl: true }).offsets).toEqual([7]);
});

test('a search finds what Stata wrapped, once, also between two chunks of the file', () => {
  const wrapped = '. regress wage i.\r\n> region\r\n';
  expect(logOf(`a\r\n${wrapped}`).search('i.region').offsets).toEqual([3]);
  const filler = '1234567\n'.repeat(CHUNK_BYTES / 8 - 3);
  expect(logOf(filler + wrapped + wrapped).search('i.region').offsets).toEqual([
    filler.length,
    filler.length + wrapped.length,
  ]);
});

test('an empty log, a place past the end and a binary log each give a clear answer', () => {
  expect(logOf('').page()).toMatchObject({ bytes: 0, lines: [] });
  expect(logOf('a\n').page({ from: 99 })).toMatchObject({ start: 2, end: 2, lines: [] });
  expect(() => logOf('a\0b').page()).toThrow('not text');
});

test('another encoding can be chosen', () => {
  const log = logOf(Buffer.from([0xb9, 0xa4, 0xd7, 0xca, 0x0a]));
  expect(log.page({}, { ...TEXT, encoding: 'gbk' }).lines[0].text).toBe('工资');
});

test.each(ENCODINGS)('any bytes read as %s are cut where their newlines are', (encoding) => {
  const bytes = fc.array(fc.oneof(fc.constant(10), fc.nat(255)), { maxLength: 40 });
  const cutsAtNewlines = (values) => {
    const lines = cutLines(Buffer.from([...values, 10]), 0, 1, new TextDecoder(encoding));
    const starts = [0, ...values.flatMap((value, index) => (value === 10 ? index + 1 : []))];
    expect(lines.map(({ offset }) => offset)).toEqual(starts);
  };
  fc.assert(fc.property(bytes, cutsAtNewlines), { seed: 1, numRuns: 200 });
});
