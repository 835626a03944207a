import { expect, test } from 'vitest';
import { DAY } from '../base/time.ts';
import { isTimed, lastSignOfLife, withCommands } from './commands.ts';
import { waterfallRows } from './rows.ts';

const SPANS = [
  { span_id: 'call', parent_span_id: null, start_ms: 0, duration_ms: null },
  { span_id: 'stata', role: 'stata', parent_span_id: 'call', start_ms: 100, duration_ms: null },
];
const step = (offset, depth, start_ms, duration_ms) => ({ offset, depth, start_ms, duration_ms });

test('commands nest under Stata’s step, and only the outer ones account for its time', () => {
  const steps = [step(1, 0, null, null), step(2, 0, 200, 500), step(3, 1, 200, 400), step(4, 0, 700, null)];
  const rows = withCommands(waterfallRows(SPANS, 1000), steps, 1000);
  expect(rows.map((row) => [row.depth, row.hasChildren, isTimed(row) && row.end])).toEqual([
    [0, true, 1000],
    [1, true, 1000],
    [2, false, false],
    [2, true, 700],
    [3, false, 600],
    [2, false, 1000],
  ]);
  expect(rows[1].selfMs).toBe(100);
});

test.each([
  ['is taken', 120_000, [], { ms: 120_000, isFromLog: true }],
  ['is not taken in a folder that was moved', 120_000, [{ code: 'relocated' }], { ms: 100, isFromLog: false }],
  ['is not taken weeks later', 30 * DAY, [], { ms: 100, isFromLog: false }],
])('a log’s time on disk %s', (_, writtenAfter, limitations, expected) => {
  const log = { written_at: new Date(writtenAfter).toISOString() };
  expect(lastSignOfLife({ spans: SPANS, started_at: new Date(0).toISOString(), log, limitations }, [])).toEqual(
    expected,
  );
});
