import { expect, test } from 'vitest';
import { changeAround, resultsChanges } from './attempts.ts';

const attempt = (sha256, fingerprint, result = 'ok') => ({
  sha256,
  result,
  status: result === 'blocked' ? result : 'completed',
  work_brief: { fingerprint },
});
const ATTEMPTS = [
  attempt('a', null, 'blocked'),
  attempt('b', 'x'),
  attempt('c', 'part of x', 'failed'),
  attempt('d', 'x'),
  attempt('e', 'y'),
];

test('an attempt that broke off is not said to have other results, and nor is the next', () => {
  expect(resultsChanges(ATTEMPTS)).toEqual([null, null, null, 'same', 'different']);
});

test.each([
  ['a block, what was done about it', 0, ['a', 'b']],
  ['a failure, what led to it', 2, ['b', 'c']],
  ['results, the last attempt that had some', 3, ['b', 'd']],
])('History opens at, for %s', (_, index, pair) => {
  expect(changeAround(ATTEMPTS, index).map(({ sha256 }) => sha256)).toEqual(pair);
});
