import { expect, test } from 'vitest';
import { DAY, HOUR, isoTime, MINUTE, parseTime } from '../base/time.ts';
import { duration } from '../labels/durations.ts';
import { english } from '../messages/english.ts';
import { formatBytes, listOf, truncate } from './format.ts';
import { projectPath } from './paths.ts';
import { visible, visibleBlock } from './visible.ts';

test.each([
  [0.0424, '42 µs'],
  [0.9996, '1.0 ms'],
  [9.96, '10 ms'],
  [999.6, '1.0 s'],
  [59_960, '1m 00s'],
  [HOUR - 1, '1h 00m'],
  [DAY + 2 * HOUR + MINUTE, '1d 02h'],
])('%d ms reads as %s', (ms, text) => {
  expect(english(duration(ms))).toBe(text);
});

test('a size that rounds up takes the next unit', () => {
  expect([0, 999, 1000, 999_999, 2.5e12].map(formatBytes)).toEqual(['0 B', '999 B', '1.0 kB', '1.0 MB', '2500.0 GB']);
});

test('a long list ends in a count', () => {
  expect([[], [3], [3, 4, 6], [1, 2, 3, 4]].map((items) => listOf(items, 3))).toEqual([
    '',
    '3',
    '3, 4 and 6',
    '1, 2 and 2 more',
  ]);
});

test('text is cut between characters', () => {
  expect([truncate('abc', 3), truncate('abcd', 3), truncate('a😀b', 3)]).toEqual(['abc', 'ab…', 'a…']);
});

test('escapes, bidirectional marks and invisible text are spelt out', () => {
  expect(visible('\x1b[2J\u202eod.a\u{e0041}\n工😀')).toBe('‹U+001B›[2J‹U+202E›od.a‹U+E0041›‹U+000A›工😀');
  expect(visibleBlock('a\tb\r\nc\rd\u0085')).toBe('a\tb\nc‹U+000D›d‹U+0085›');
});

test.each([
  ['./code/a.do', 'code/a.do'],
  ['code\\a.do', 'code/a.do'],
  ['/home/ana/study/code/a.do', 'code/a.do'],
  ['/home/ana/study-2/a.do', '/home/ana/study-2/a.do'],
  ['c:\\users\\ana\\STUDY\\Code\\a.do', 'Code/a.do'],
  ['\\\\server\\share\\a.do', '//server/share/a.do'],
])('%s is shown as %s', (recorded, shown) => {
  expect(projectPath(recorded, ['/home/ana/study', 'C:/Users/Ana/Study'])).toBe(shown);
});

test.each([
  ['2026-09-01T09:00:00.123456+00:00', '2026-09-01T09:00:00.123456+00:00'],
  ['2026-09-01T09:00:00Z', '2026-09-01T09:00:00.000000+00:00'],
  ['2026-09-01 09:00:00', '2026-09-01T09:00:00.000000+00:00'],
  ['2026-09-01T00:15:00.5+0545', '2026-08-31T18:30:00.500000+00:00'],
  ['2026-09-01T23:00:00-03', '2026-09-02T02:00:00.000000+00:00'],
])('the time %s is %s', (written, utc) => {
  expect(isoTime(parseTime(written))).toBe(utc);
});

test.each(['2026-02-29T09:00:00Z', '2026-09-01T09:00:00+99:99', '2026-09-01', '01/09/2026 09:00:00', 1788253200])(
  '%j is not a time',
  (written) => {
    expect(parseTime(written)).toBeNull();
  },
);
