import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedLines } from './text.ts';

const shown = (before, after) =>
  changedLines(before, after, Infinity)
    .flat()
    .map(({ sign, pieces }) => sign + pieces.map(([text, isChanged]) => (isChanged ? `[${text}]` : text)).join(''));

test('the changed words of an edited line are marked', () => {
  expect(shown('use a\nregress wage i.year if age < 65\n', 'use a\nregress wage i.region if age < 40\n')).toEqual([
    ' use a',
    '-regress wage [i.year] if age < [65]',
    '+regress wage [i.region] if age < [40]',
  ]);
});

test('a line that is wholly new has no marked words', () => {
  expect(shown('summarize wage\n', 'tabulate region\n')).toEqual(['-summarize wage', '+tabulate region']);
});

test('line ends are no change', () => {
  expect(shown('a\r\nb', 'a\nb\n')).toEqual([]);
});

test('every line of a diff is the line of that number in its version', () => {
  const lines = fc.array(fc.stringMatching(/^(?:[ab地.]{1,3} ?){0,4}$/), { minLength: 1, maxLength: 15 });
  const holds = (before, after) => {
    for (const line of changedLines(`${before.join('\n')}\n`, `${after.join('\n')}\n`, Infinity).flat()) {
      const text = line.pieces.map(([piece]) => piece).join('');
      if (line.before !== null) expect(text).toBe(before[line.before - 1]);
      if (line.after !== null) expect(text).toBe(after[line.after - 1]);
    }
  };
  fc.assert(fc.property(lines, lines, holds), { seed: 1, numRuns: 200 });
});
