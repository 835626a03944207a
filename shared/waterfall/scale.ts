import { partitionPoint } from '../base/collections.ts';
import { HOUR, MINUTE, SECOND } from '../base/time.ts';
import type { WaterfallRow } from './rows.ts';

/** Places times along the axis, from 0 to 1, and back. */
export interface Scale {
  place(ms: number): number;
  timeAt(position: number): number;
}

const SHORTEST_MS = 0.001;
/** A bar narrower than this share of the axis is a sliver. */
const SLIVER = 0.004;

export function trueScale(rows: readonly WaterfallRow[]): Scale {
  const instants = instantsOf(rows);
  return through([instants[0] ?? 0, instants.at(-1) ?? 0], (ms) => ms);
}

/** Keeps the order of all starts and ends, but gives each gap between them a width that grows only with its logarithm. */
export function stretchedScale(rows: readonly WaterfallRow[]): Scale {
  return through(instantsOf(rows), (ms) => Math.log1p(ms * 20));
}

/** Whether most steps would be slivers on a true scale. */
export function isLopsided(rows: readonly WaterfallRow[]): boolean {
  const { place } = trueScale(rows);
  return rows.filter(({ start, end }) => place(end) - place(start) < SLIVER).length * 2 >= rows.length;
}

function instantsOf(rows: readonly WaterfallRow[]): number[] {
  const instants = [...new Set(rows.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  return instants.length > 1 ? instants : [instants[0] ?? 0, (instants[0] ?? 0) + SHORTEST_MS];
}

function through(times: readonly number[], widthOf: (gapMs: number) => number): Scale {
  let total = 0;
  const reached = times.map((time, index) => {
    total += widthOf(time - (times[index - 1] ?? time));
    return total;
  });
  const positions = reached.map((width) => width / (total || 1));
  return {
    place: (ms) => interpolate(times, positions, ms),
    timeAt: (position) => interpolate(positions, times, position),
  };
}

function interpolate(from: readonly number[], to: readonly number[], value: number): number {
  const upper = Math.max(
    1,
    Math.min(
      from.length - 1,
      partitionPoint(from, (known) => known < value),
    ),
  );
  const [x0 = 0, x1 = 0, y0 = 0, y1 = 0] = [from[upper - 1], from[upper], to[upper - 1], to[upper]];
  return x1 === x0 ? y0 : y0 + ((value - x0) / (x1 - x0)) * (y1 - y0);
}

const ROUND_STEPS = [
  ...[0.001, 0.01, 0.1, 1, 10, 100].flatMap((unit) => [unit, 2 * unit, 5 * unit]),
  ...[SECOND, MINUTE].flatMap((unit) => [1, 2, 5, 10, 15, 30].map((count) => count * unit)),
  ...[1, 2, 6, 12, 24].map((count) => count * HOUR),
];

/** Round times for at most `most` ticks on a true scale. */
export function roundTicks(from: number, until: number, most: number): number[] {
  if (most < 1) return [];
  const step = ROUND_STEPS.find((candidate) => (until - from) / candidate <= most) ?? (until - from) / most;
  const first = Math.ceil(from / step);
  return Array.from(
    { length: Math.max(0, Math.floor(until / step) - first + 1) },
    (_, index) => (first + index) * step,
  );
}
