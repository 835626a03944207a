import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../e2e/support/scratch.ts';
import { folderSeenByBrowsers } from './browser.ts';

test('the file that opens the link is put where a snap can see it, if the browser is one', () => {
  const home = scratch().path;
  expect(folderSeenByBrowsers(home)).toBe(tmpdir());
  mkdirSync(join(home, 'snap', 'firefox'), { recursive: true });
  expect(folderSeenByBrowsers(home)).toBe(home);
});
