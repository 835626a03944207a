import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../base/time.ts';
import { lastEvidence, waterfallRows, withoutCollapsed } from './rows.ts';
import { isLopsided, roundTicks, stretchedScale, trueScale } from './scale.ts';

const span = (span_id, parent_span_id, start_ms, duration_ms) => ({ span_id, parent_span_id, start_ms, duration_ms });
const TREE = [
  span('root', null, 0, 100),
  span('a', 'root', 10, 40),
  span('a1', 'a', 15, 5),
  span('b', 'root', 30, 30),
  span('late', 'root', 90, 20),
];

describe('rows', () => {
  test('come in reading order, and self time counts overlapping and overhanging children once', () => {
    expect(waterfallRows(TREE, 0).map((row) => [row.span.span_id, row.depth, row.hasChildren, row.selfMs])).toEqual([
      ['root', 0, true, 40],
      ['a', 1, true, 35],
      ['a1', 2, false, 5],
      ['b', 1, false, 30],
      ['late', 1, false, 20],
    ]);
  });

  test('that are open grow with the clock, and never end before they begin', () => {
    const spans = [span('root', null, 0, null), span('done', 'root', 1, 2), span('open', 'root', 5, null)];
    expect(waterfallRows(spans, 60).map(({ end }) => end)).toEqual([60, 3, 60]);
    expect(waterfallRows(spans, 4).map(({ end }) => end)).toEqual([4, 3, 5]);
    expect(lastEvidence(spans)).toBe(5);
  });

  test.each([
    [['a'], 'root a b late'],
    [['root', 'a'], 'root'],
    [['b'], 'root a a1 b late'],
  ])('under %j are hidden when collapsed', (collapsed, shown) => {
    const rows = withoutCollapsed(waterfallRows(TREE, 0), new Set(collapsed));
    expect(rows.map((row) => row.span.span_id).join(' ')).toBe(shown);
  });

  test('can be nested deeper than the call stack', () => {
    const chain = Array.from({ length: 30_000 }, (_, depth) => span(`${depth}`, depth ? `${depth - 1}` : null, 0, 1));
    expect(waterfallRows(chain, 0).at(-1).depth).toBe(29_999);
  });
});

describe('scales', () => {
  test('the true one is proportional', () => {
    const scale = trueScale(waterfallRows(TREE, 0));
    expect([scale.place(0), scale.place(55), scale.place(110), scale.timeAt(0.1)]).toEqual([0, 0.5, 1, 11]);
  });

  test('the stretched one shows microseconds beside minutes', () => {
    const spans = [span('root', null, 0, HOUR + 1), span('check', 'root', 0, 0.08), span('stata', 'root', 0.5, HOUR)];
    const rows = waterfallRows([...spans, span('format', 'root', HOUR + 0.5, 0.05)], 0);
    const { place } = stretchedScale(rows);
    const [, check, stata, format] = rows.map(({ start, end }) => place(end) - place(start));
    expect(Math.min(check, format)).toBeGreaterThan(0.02);
    expect(stata).toBeGreaterThan(0.5);
    expect([isLopsided(rows), isLopsided(waterfallRows(TREE, 0))]).toEqual([true, false]);
  });

  test.each([trueScale, stretchedScale])('%o keeps order, stays on the axis and can be undone', (scaleOf) => {
    const ms = fc.nat(10 ** 9).map((microseconds) => microseconds / 1000);
    const isSound = (times) => {
      const rows = times.map(([start, duration]) => ({ start, end: start + duration }));
      const { place, timeAt } = scaleOf(rows);
      for (const { start, end } of rows) {
        expect([0, place(start), place(end), 1 + 1e-9].every((at, index, all) => at >= (all[index - 1] ?? 0))).toBe(
          true,
        );
        expect(timeAt(place(end))).toBeCloseTo(end, 3);
      }
    };
    fc.assert(fc.property(fc.array(fc.tuple(ms, fc.oneof(ms, fc.constant(0)))), isSound), { seed: 1, numRuns: 200 });
  });

  test.each([
    [0, 1000, 5, [0, 200, 400, 600, 800, 1000]],
    [130, 410, 3, [200, 300, 400]],
    [0, 4 * MINUTE, 3, [0, 2 * MINUTE, 4 * MINUTE]],
    [0, 0, 5, [0]],
    [0, 1000, 0, []],
  ])('ticks from %d to %d in at most %d steps are round', (from, until, most, ticks) => {
    expect(roundTicks(from, until, most)).toEqual(ticks);
  });
});
