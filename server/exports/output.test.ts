import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../e2e/support/scratch.ts';
import { IS_WINDOWS } from '../../e2e/support/study.ts';
import { locate } from '../store/location/locate.ts';
import { Output } from './output.ts';

function emptyFolder() {
  const folder = scratch().path;
  return { folder, path: join(folder, 'out.txt') };
}

test('a file appears only when it is whole', async () => {
  const { folder, path } = emptyFolder();
  async function* content() {
    yield 'one ';
    expect(readdirSync(folder)).not.toContain('out.txt');
    yield Buffer.from('two');
  }
  await new Output(path, [], false).write(content());
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['out.txt'], 'one two']);
});

test('a failure leaves no partial file, and spares the file it would have replaced', async () => {
  const { folder, path } = emptyFolder();
  writeFileSync(path, 'old');
  async function* content() {
    yield 'new';
    throw new Error('broken');
  }
  await expect(new Output(path, [], true).write(content())).rejects.toThrow('broken');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['out.txt'], 'old']);
});

test('a file is not replaced without force, even if it appears during the work', async () => {
  const { folder, path } = emptyFolder();
  const output = new Output(path, [], false);
  writeFileSync(path, 'old');
  await expect(output.write(['new'])).rejects.toThrow(/--force/);
  expect(() => new Output(path, [], false)).toThrow(/--force/);
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['out.txt'], 'old']);
});

test.skipIf(IS_WINDOWS)(
  'force replaces a link, not what it leads to, with a file that only its owner can read',
  async () => {
    const { folder, path } = emptyFolder();
    writeFileSync(join(folder, 'target'), 'old');
    symlinkSync(join(folder, 'target'), path);
    await new Output(path, [], true).write(['new']);
    expect([statSync(path).mode & 0o777, readFileSync(join(folder, 'target'), 'utf8')]).toEqual([0o600, 'old']);
  },
);

test.each([
  ['wage-study/.statamcp/out.txt', /among the evidence/],
  ['wage-study/.statamcp/audit/help.jsonl', /among the evidence/],
  ['shortcut/out.txt', /among the evidence/],
  ['not-open/.statamcp/out.txt', /among the evidence/],
  ['tools.jsonl', /among the evidence/],
  ['tools.jsonl.1', /among the evidence/],
  ['nowhere/out.txt', /does not exist/],
  ['wage-study', /not a file/],
])('%s is refused, even with force', (name, message) => {
  const folders = scratch();
  const project = folders.copyOfFixture();
  folders.copyOfFixture('not-open');
  symlinkSync(join(project, '.statamcp', 'audit'), join(folders.path, 'shortcut'), 'junction');
  const evidence = [project, join(folders.path, 'tools.jsonl')].map(locate);
  expect(() => new Output(join(folders.path, name), evidence, true)).toThrow(message);
});
