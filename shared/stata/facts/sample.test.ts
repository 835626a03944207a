import { expect, it } from 'vitest';
import { workIn } from '../../../e2e/support/log-text.ts';

const rule = `    ${'-'.repeat(41)}`;

it.each([
  ['(1,204 observations deleted)', { kind: 'deleted', count: 1204 }],
  ['(1 observation deleted)', { kind: 'deleted', count: 1 }],
  ['(30 observations created)', { kind: 'created', count: 30 }],
  ['(dropped 7 singleton observations)', { kind: 'excluded', count: 7 }],
  ['(12 vars, 4,000 obs)', { kind: 'resized', before: null, after: 4000 }],
  ['Number of observations (_N) was 0, now 1,000.', { kind: 'resized', before: 0, after: 1000 }],
  ['Number of observations            1,600   ->   800   ', { kind: 'resized', before: 1600, after: 800 }],
  [
    `    Result          # of obs.\n${rule}\n    not matched    0\n    matched     9,950  (_merge==3)\n${rule}`,
    { kind: 'merge', matched: 9950, master_only: 0, using_only: 0 },
  ],
  [
    `    Result     Number of obs\n${rule}\n    Not matched   12\n        from master    5\n        from using     7\n\n    Matched    40\n${rule}`,
    { kind: 'merge', matched: 40, master_only: 5, using_only: 7 },
  ],
])('reads a change of size from %j', (output, change) => {
  expect(workIn(`. tidy\n${output}`).sample).toMatchObject([{ ...change, log_line: 2, command: 'tidy' }]);
});

it("takes no notice of the author's own text", () => {
  expect(workIn('. display "(5 observations deleted)"\n(5 observations deleted)').sample).toEqual([]);
});
