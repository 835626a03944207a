import { expect, test } from 'vitest';
import { exportedLines } from './log-text.ts';

const exported = (log) =>
  exportedLines(log.split('\n').map((text, line) => ({ text, line, offset: line, kind: 'output' })))
    .map(({ text }) => text)
    .join('\n');

test.each([
  [
    'a recent licence banner is dropped',
    'Stata license: Single-user perpetual\nSerial number: 401\n  Licensed to: Ada\n               Some University\n\nNotes:',
    '\nNotes:',
  ],
  [
    'an older one too',
    '30-user Stata network perpetual license:\n       Serial number:  401\n         Licensed to:  Ada\n\n. use a',
    '\n. use a',
  ],
  ['a wrapped path is made whole', '. use "/home/a\n> da/a.d\n> ta"', '. use "/home/ada/a.dta"'],
  ['a continued command keeps its lines', '. regress y ///\n> x', '. regress y ///\n> x'],
  ['the end of a line whose start was cut off is dropped', '> da/private/\n> a.dta"\n. list', '. list'],
])('%s', (_, log, kept) => expect(exported(log)).toBe(kept));
