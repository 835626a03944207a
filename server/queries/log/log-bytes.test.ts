import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../e2e/support/scratch.ts';
import { CHUNK_BYTES, Folder } from '../../system/folder.ts';
import { logBytes } from './log-bytes.ts';

const SIZE = 2 * CHUNK_BYTES + 5;

function download(change) {
  const folder = new Folder(scratch().path);
  const path = join(folder.path, 'main.log');
  writeFileSync(path, 'a'.repeat(SIZE));
  const { size, chunks } = logBytes((use) => folder.open('main.log', use).value);
  const first = chunks.next().value;
  change(path);
  return [size, Buffer.concat([first, ...chunks]).length];
}

test('a log that grows is sent as it was', () => {
  expect(download((path) => appendFileSync(path, 'more'))).toEqual([SIZE, SIZE]);
});

test('a log that is replaced is not sent as half of each', () => {
  expect(() => download((path) => writeFileSync(path, 'b'.repeat(SIZE)))).toThrow('replaced');
});
