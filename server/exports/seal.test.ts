import { appendFileSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXTURE } from '../../e2e/support/evidence.ts';
import { scratch } from '../../e2e/support/scratch.ts';
import { english } from '../../shared/messages/english.ts';
import { VtCodeWriter } from '../demo/writer/vtcode-writer.ts';
import { locate } from '../store/location/locate.ts';
import { openWorkspace } from '../store/store.ts';
import { sha256 } from '../system/sha256.ts';
import { sealOf } from './make-seal.ts';
import { readSeal, sealIssues } from './seal.ts';

const LEDGER = 'audit/stata_do.jsonl';

async function open(path) {
  const workspace = openWorkspace([path]);
  await workspace.ready;
  return workspace.projects[0];
}

test('a seal has the length and hash of each durable file, and of no debug file', async () => {
  const { version, files } = sealOf(locate(FIXTURE));
  const bytes = readFileSync(join(FIXTURE, '.statamcp', LEDGER));
  expect(version).toBe(1);
  expect(files).toContainEqual({ path: LEDGER, bytes: bytes.length, sha256: sha256(bytes) });
  expect(files.map(({ path }) => path).filter((path) => !path.startsWith('audit/'))).toEqual([
    'snapshot/metadata.jsonl',
  ]);
});

const worded = (issues) => issues.map((issue) => ({ ...issue, message: english(issue.message) }));

test.each([
  ['a move', () => {}, null],
  ['an append', (path) => appendFileSync(path, '{}\n'), null],
  ['an edit', (path) => writeFileSync(path, readFileSync(path, 'utf8').replace('258.32', '258.33')), /not the ones/],
  ['a truncation', (path) => truncateSync(path, 100), /shorter/],
  ['a checkout', (path) => writeFileSync(path, readFileSync(path, 'utf8').replaceAll('\n', '\r\n')), /line ends/],
  ['a deletion', rmSync, /gone/],
])('%s, held against a seal', async (_, change, message) => {
  const project = scratch().copyOfFixture();
  change(join(project, '.statamcp', LEDGER));
  const breach = {
    severity: 'error',
    code: 'ledger_rewritten',
    file: LEDGER,
    message: expect.stringMatching(message ?? ''),
  };
  expect(worded(sealIssues(await open(project), sealOf(locate(FIXTURE))))).toMatchObject(message ? [breach] : []);
});

test('a seal cannot make a file outside the evidence be read', async () => {
  const bytes = readFileSync(join(FIXTURE, 'runs.json'));
  const files = [{ path: '../runs.json', bytes: bytes.length, sha256: sha256(bytes) }];
  expect(worded(sealIssues(await open(FIXTURE), { files }))).toMatchObject([
    { message: expect.stringMatching(/cannot be read/) },
  ]);
});

test.each([
  ['a ledger', (audit) => mkdirSync(join(audit, 'other.jsonl'))],
  ['the folder of ledgers', (audit) => [rmSync(audit, { recursive: true }), writeFileSync(audit, '')]],
])('nothing is sealed when %s cannot be read', async (_, damage) => {
  const path = scratch().copyOfFixture();
  damage(join(path, '.statamcp', 'audit'));
  expect(() => sealOf(locate(path))).toThrow(/nothing was sealed/);
});

test('a VT Code file cannot be sealed', async () => {
  const file = join(scratch().path, 'tools.jsonl');
  new VtCodeWriter(file).write({ tool: 'shell', at: 1e12 });
  expect(() => sealOf(locate(file))).toThrow(/rotate/);
});

test('a seal is read after Windows has rewritten it, and refused when it is of another version', async () => {
  const [path, seal] = [join(scratch().path, 'seal.json'), sealOf(locate(FIXTURE))];
  writeFileSync(path, `\ufeff${JSON.stringify(seal, null, 2).replaceAll('\n', '\r\n')}`);
  expect(readSeal(path)).toEqual(seal);
  writeFileSync(path, JSON.stringify({ ...seal, version: 2 }));
  expect(() => readSeal(path)).toThrow(/not a seal/);
});
