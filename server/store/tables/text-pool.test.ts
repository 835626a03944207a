import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextPool } from './text-pool.ts';

test('any texts are numbered as a Map would number them', () => {
  // These share their low byte, or are half of a character.
  const lookAlikes = fc.string({ unit: fc.constantFrom('a', '\u0161', '\ud861', '\0', 'é'), maxLength: 3 });
  const texts = fc.array(fc.oneof(lookAlikes, fc.string({ unit: 'binary' })), { maxLength: 600, size: 'max' });
  fc.assert(
    fc.property(texts, (added) => {
      const [pool, numbers] = [new TextPool(), new Map()];
      for (const text of added) {
        expect(pool.find(text)).toBe(numbers.get(text) ?? -1);
        if (!numbers.has(text)) numbers.set(text, numbers.size);
        expect(pool.add(text)).toBe(numbers.get(text));
      }
      expect(Array.from({ length: pool.size }, (_, number) => pool.text(number))).toEqual([...numbers.keys()]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
