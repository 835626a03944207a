// People keep seals and bundles for years. These were written by the release that made their format: never remake them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { jsonLines, run } from './command.ts';
import { unzip } from './unzip.ts';

test('a bundle and a seal of format 1 open whole', async () => {
  const stored = join(import.meta.dirname, '..', 'fixtures', 'format-1');
  const bundle = unzip(readFileSync(join(stored, 'bundle.zip')), scratch().path);
  const verified = await run(['verify', bundle, '--seal', join(stored, 'seal.json'), '--json']);
  expect(jsonLines(verified.stdout)).toMatchObject([{ valid: true, issues: [{ code: 'log_overwritten' }] }]);
  expect(jsonLines((await run(['runs', bundle, '--json'])).stdout)).toMatchObject([
    { status: 'blocked', risk_type: 'package_management' },
    { status: 'completed', outcome: 'stata_error', return_code: 111 },
    { status: 'completed', outcome: 'unknown' },
  ]);
});
