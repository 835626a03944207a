import type { Specification } from '../../shared/api/results.ts';

export interface PlottedEstimate {
  readonly number: number;
  /** From -0.5 to 0.5: the equations of one model share its column. */
  readonly shift: number;
  readonly b: number;
  readonly interval: readonly [number, number] | null;
}

export interface Plotted {
  /** What the estimates are when they are ratios. */
  readonly ratio: string | null;
  readonly points: readonly PlottedEstimate[];
  /** How many specifications have the term on another scale. */
  readonly offScale: number;
}

/** Odds ratios and coefficients cannot share an axis, so the scale is that of the latest specification. */
export function plotted(specifications: readonly Specification[]): Plotted {
  const estimated = specifications.filter(({ coefficients }) => coefficients.some(({ b }) => b !== null));
  const ratio = estimated.at(-1)?.table?.ratio ?? null;
  const onScale = estimated.filter(({ table }) => table?.ratio?.toLowerCase() === ratio?.toLowerCase());
  const points = onScale.flatMap(({ number, coefficients }) =>
    coefficients.flatMap(({ b, ci_low, ci_high }, index): PlottedEstimate | [] => {
      const interval = ci_low === null || ci_high === null ? null : ([ci_low, ci_high] as const);
      return b === null ? [] : { number, shift: (index + 1) / (coefficients.length + 1) - 0.5, b, interval };
    }),
  );
  return { ratio, points, offScale: estimated.length - onScale.length };
}
