/** A number as printed, and the worth of its last digit. */
type Printed = readonly [value: number, unit: number];

/** Whether some numbers that round to `b` and `se` give a statistic that rounds to the printed one. */
export function agrees(scale: 'linear' | 'ratio', b: Printed, se: Printed, [statistic, unit]: Printed): boolean {
  const numerator = (value: number): number => {
    if (scale === 'linear') return value;
    return value > 0 ? Math.log(value) * value : 0;
  };
  if (scale === 'ratio' && b[0] < 0) return false;
  const bounds = [b[0] - b[1], b[0] + b[1]].flatMap((value) =>
    [Math.max(se[0] - se[1], Number.MIN_VALUE), se[0] + se[1]].map((error) => numerator(value) / error),
  );
  return Math.min(...bounds) - unit <= statistic && statistic <= Math.max(...bounds) + unit;
}
