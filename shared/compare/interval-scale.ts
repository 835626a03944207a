import type { Coefficient } from '../stata/facts/work.ts';

/** An axis with "no effect" at its middle, so that the plots of all models line up. */
export interface IntervalScale {
  /** The values at the left end, the middle and the right end. */
  readonly ticks: readonly [number, number, number];
  /** From 0 to 1. */
  place(value: number): number;
}

/** A ratio is drawn by its logarithm, so that halving and doubling are equally far from 1. */
export function intervalScale(rows: readonly Coefficient[], isRatio: boolean): IntervalScale {
  const distance = (value: number): number => (isRatio ? Math.log(value) : value);
  const reach = rows
    .flatMap(({ b, ci_low, ci_high }) => [b, ci_low, ci_high])
    .map((value) => (value === null ? 0 : Math.abs(distance(value))))
    .reduce((most, size) => (Number.isFinite(size) ? Math.max(most, size) : most), 0);
  const end = isRatio ? roundRatio(Math.exp(reach)) : roundUp(reach);
  return {
    ticks: isRatio ? [Number((1 / end).toPrecision(end < 1.1 ? 4 : 2)), 1, end] : [-end, 0, end],
    place: (value) => Math.max(0, Math.min(1, 0.5 + distance(value) / (2 * distance(end)))),
  };
}

function roundRatio(ratio: number): number {
  return ratio < 2 ? Number((1 + roundUp(ratio - 1)).toPrecision(12)) : roundUp(ratio);
}

function roundUp(size: number): number {
  if (size === 0) return 1;
  const power = Math.floor(Math.log10(size));
  return (
    [1, 1.2, 1.5, 2, 3, 4, 5, 6, 8, 10].map((step) => Number(`${step}e${power}`)).find((round) => round >= size) ?? size
  );
}
