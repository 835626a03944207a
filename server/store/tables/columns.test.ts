import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fraction, Own, Repeated } from './columns.ts';

const numbers = fc.oneof(
  fc.constantFrom(0, -1, 255, 256, 2 ** 31, 2 ** 53 - 1),
  fc.double({ min: 1e-6, max: 1e15, noNaN: true }),
);
const writes = fc.array(fc.tuple(fc.constantFrom(0, 1, 2, 16_383, 16_384, 70_000), fc.option(numbers)), {
  maxLength: 60,
});

test.each([Repeated, Own, Fraction])('a column gives back what was set, and says whether that was new: %o', (Kind) => {
  fc.assert(
    fc.property(writes, (all) => {
      const [column, expected] = [new Kind(null), new Map()];
      column.grow(100_000);
      for (const [row, value] of all) {
        expect(column.set(row, value)).toBe((expected.get(row) ?? null) !== value);
        expected.set(row, value);
      }
      for (const [row, value] of [...expected, [40_000, null]]) expect(column.get(row)).toBe(value);
    }),
    { seed: 1 },
  );
});
