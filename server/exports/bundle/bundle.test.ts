import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { unzip } from '../../../e2e/commands/unzip.ts';
import { FIXTURE, idOf, RECORDED_RUNS } from '../../../e2e/support/evidence.ts';
import { scratch } from '../../../e2e/support/scratch.ts';
import { Manifest } from '../../../shared/api/manifest.ts';
import { english } from '../../../shared/messages/english.ts';
import { ProjectWriter } from '../../demo/writer/project-writer.ts';
import { VtCodeWriter } from '../../demo/writer/vtcode-writer.ts';
import { findIssues } from '../../queries/integrity/verify.ts';
import { fullView } from '../../queries/run/view.ts';
import { selectSome } from '../../queries/select.ts';
import { summarize } from '../../queries/summary.ts';
import { openWorkspace } from '../../store/store.ts';
import { EXPORTERS } from '../exporters.ts';

const LEDGER = 'audit/stata_do.jsonl';
const STOPPED = idOf('stata_r111');

async function open(path) {
  const workspace = openWorkspace([path]);
  await workspace.readLogs();
  return workspace;
}

async function zipOf(workspace, query = '', logs = false) {
  const options = { query, logs };
  return (await EXPORTERS.bundle(workspace, await selectSome(workspace, query), options, english)).content();
}

const unzipped = async (zip) => unzip(await buffer(zip), join(scratch().path, 'bundle'));
const bundled = async (path, query, logs) => unzipped(await zipOf(await open(path), query, logs));
const read = (...path) => readFileSync(join(...path), 'latin1');
const edit = (path, change) => writeFileSync(path, change(read(path)), 'latin1');
const manifestIn = (folder) => Manifest.parse(JSON.parse(read(folder, 'manifest.json')));
const results = ({ runs }) => runs.map(summarize).map((r) => [r.run_id, r.status, r.outcome, r.return_code]);

async function errorsIn(path) {
  const issues = await findIssues((await open(path)).projects[0]);
  return issues.filter(({ severity }) => severity === 'error').map(({ code, file }) => `${code} ${file}`);
}

test.each([false, true])('a whole bundle is an exact copy that shows the same runs (logs: %s)', async (logs) => {
  const folder = await bundled(FIXTURE, '', logs);
  const evidence = manifestIn(folder).files.filter(({ path }) => path !== 'README.txt');
  for (const { path } of evidence) expect(read(folder, path), path).toBe(read(FIXTURE, '.statamcp', path));
  expect(results(await open(folder))).toEqual(results(await open(FIXTURE)));
  expect(await errorsIn(folder)).toEqual([]);
  expect(existsSync(join(folder, 'stata-mcp-log'))).toBe(logs);
  expect(evidence.filter(({ path }) => /config|tmp/.test(path))).toEqual([]);
  expect(read(folder, 'README.txt')).toContain('UNMASKED');
});

test.each([false, true])('each run, bundled alone, verifies and keeps its outcome (logs: %s)', async (logs) => {
  const source = await open(FIXTURE);
  for (const { run_id, scenario } of RECORDED_RUNS) {
    const folder = await unzipped(await zipOf(source, run_id, logs));
    expect(results(await open(folder)), scenario).toEqual(results(source).filter(([id]) => id === run_id));
    expect(await errorsIn(folder), scenario).toEqual([]);
  }
});

test.each([
  ['LF', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['blank lines', (text) => text.replaceAll('\n', '\n\n')],
  ['a byte order mark', (text) => `\xef\xbb\xbf${text}`],
  ['no final newline', (text) => text.trimEnd()],
  ['bytes that are not UTF-8', (text) => text.replaceAll('harness', 'caf\xe9')],
])('selected lines are copied byte for byte from a ledger with %s', async (_, change) => {
  const project = scratch().copyOfFixture();
  edit(join(project, '.statamcp', LEDGER), change);
  const folder = await bundled(project, 'tool:stata_do -rc:111');

  const original = read(project, '.statamcp', LEDGER).split(/(?<=\n)/);
  const wanted = original.filter(
    (line) => line.trim() && ![STOPPED, idOf('standalone_r111')].some((id) => line.includes(id)),
  );
  const { query, left_out, files, runs } = manifestIn(folder);
  const [{ lines }] = files.find(({ path }) => path === LEDGER).from;
  expect(read(folder, LEDGER)).toBe(wanted.join(''));
  expect(lines.flatMap(([first, last]) => original.slice(first - 1, last))).toEqual(wanted);
  expect([query, runs + left_out.runs]).toEqual(['tool:stata_do -rc:111', RECORDED_RUNS.length]);
  expect(await errorsIn(folder)).toEqual([]);
});

test.skipIf(spawnSync('sha256sum', ['--version']).error)('sha256sum checks every file', async () => {
  const folder = await bundled(FIXTURE, 'rc:111', true);
  const { status, stdout } = spawnSync('sha256sum', ['--strict', '-c', 'SHA256SUMS'], { cwd: folder });
  expect([status, stdout.toString().trim().split('\n').length]).toEqual([0, manifestIn(folder).files.length + 1]);
});

test('without its log, an outcome is shown as derived at export, and survives being bundled again', async () => {
  const copy = await open(await bundled(await bundled(FIXTURE, 'rc:111'), STOPPED));
  const view = await fullView(copy.projects[0], copy.runs[0], english);
  expect(view).toMatchObject({ outcome: 'stata_error', return_code: 111, stata_message: null });
  expect(view.reasons[0]).toContain('as derived at export');
  expect(await findIssues(copy.projects[0])).toEqual([]);
});

test.each([
  [LEDGER, (path) => edit(path, (text) => text.replace('harness', 'harnesz'))],
  ['stata-mcp-log/tenure.log', (path) => edit(path, (text) => text.replace('4,812', '4,813'))],
  ['manifest.json', (path) => edit(path, (text) => text.replace('stata_error', 'ok'))],
  ['snapshot/metadata.jsonl', rmSync],
  ['SHA256SUMS', rmSync],
  ['audit/added.jsonl', (path) => writeFileSync(path, '\n')],
])('a change to %s after export is caught', async (file, change) => {
  const folder = await bundled(FIXTURE, 'rc:111', true);
  change(join(folder, file));
  expect(await errorsIn(folder)).toContain(`bundle_mismatch ${file}`);
});

const ofStopped = (change) => (text) => text.replace(new RegExp(`^.*${STOPPED}.*\n`, 'gm'), change);

test.each([
  ['a malformed line', '', LEDGER, (text) => `${text}not json\n`],
  ['a malformed line that names the run', STOPPED, LEDGER, (text) => `${text}{"run_id":"${STOPPED}",\n`],
  ['a second ending', STOPPED, LEDGER, ofStopped((line) => (line.includes('"completed"') ? line + line : line))],
  ['an unknown schema', STOPPED, LEDGER, ofStopped((line) => line + line.replace('_version":1', '_version":2'))],
  ['no snapshot record', STOPPED, 'snapshot/metadata.jsonl', ofStopped('')],
  ['an ending with another hash', STOPPED, LEDGER, ofStopped((line) => line.replaceAll('15e1434b', '00000000'))],
  [
    'altered code',
    STOPPED,
    'snapshot/objects/15e1434b55b6cfa39d320ab7e795ec9bc79bb43c9924f35ba8e8f6ab97719e46.do',
    () => 'x',
  ],
])('%s is carried along and reported', async (_, query, file, change) => {
  const project = scratch().copyOfFixture();
  edit(join(project, '.statamcp', file), change);
  const codesIn = async (path) => new Set((await errorsIn(path)).map((error) => error.split(' ')[0]));
  const errors = await codesIn(project);
  expect(errors.size).toBeGreaterThan(0);
  expect(await codesIn(await bundled(project, query))).toEqual(errors);
});

test.each([
  ['', 3],
  ['status:blocked', 1],
])('VT Code rows selected by %j keep their ids, across rotated files', async (query, count) => {
  const file = join(scratch().path, 'tools.jsonl');
  const writer = new VtCodeWriter(file);
  writer.write({ tool: 'shell', at: 1e12, status: 'blocked' });
  writer.write({ tool: 'read_file', at: 1.1e12 });
  renameSync(file, `${file}.1`);
  writer.write({ tool: 'read_file', at: 1.2e12 });
  const folder = await bundled(file, query);
  expect(results(await open(folder))).toEqual(results(await open(file)).slice(0, count));
  expect(await errorsIn(folder)).toEqual([]);
});

test.each([
  ['a ledger', (root) => mkdirSync(join(root, 'audit', 'other.jsonl'))],
  ['a folder', (root) => [rmSync(join(root, 'debug'), { recursive: true }), writeFileSync(join(root, 'debug'), '')]],
])('everything is not bundled when %s cannot be read', async (_, damage) => {
  const project = scratch().copyOfFixture();
  damage(join(project, '.statamcp'));
  await expect(zipOf(await open(project))).rejects.toThrow(/cannot be read/);
});

test('a debug file is followed through a rotation during the export', async () => {
  const project = scratch().path;
  new ProjectWriter(project).write({ kind: 'ok' });
  const traces = join(project, '.statamcp', 'debug', 'traces.jsonl');
  const zip = await zipOf(await open(project));
  renameSync(traces, `${traces}.1`);
  appendFileSync(traces, '{"schema_version":1}\n');
  expect(read(await unzipped(zip), 'debug/traces.jsonl')).toBe(read(`${traces}.1`));
});

test('a ledger that is rewritten during the export fails it', async () => {
  const project = scratch().copyOfFixture();
  const zip = await zipOf(await open(project));
  edit(join(project, '.statamcp', LEDGER), (text) => text.slice(1000));
  await expect(buffer(zip)).rejects.toThrow(/during the export/);
});

test('a whole bundle holds no run that its manifest does not count, and none that it had read only in part', async () => {
  const project = scratch().path;
  const writer = new ProjectWriter(project);
  writer.write({ kind: 'ok' });
  const workspace = await open(project);
  const ledger = join(project, '.statamcp', LEDGER);
  const before = read(ledger);
  writer.write({ kind: 'ok' });
  // A scan reads the ledgers first, so it can find a run's other records and miss these.
  const late = read(ledger).slice(before.length);
  writeFileSync(ledger, before);
  await workspace.refresh();
  appendFileSync(ledger, late);

  const folder = await unzipped(await zipOf(workspace));
  expect(await findIssues((await open(folder)).projects[0])).toEqual([]);
  expect(manifestIn(folder)).toMatchObject({ runs: 2, left_out: { runs: 0 } });
});

test('a log that was overwritten before the export is still called overwritten', async () => {
  const folder = await bundled(FIXTURE, `id:${idOf('shared_log_first')}`, true);
  const issues = await findIssues((await open(folder)).projects[0]);
  expect(issues.map(({ code }) => code)).toEqual(['log_overwritten']);
});

async function cautionsOn(path, query, logs) {
  const workspace = await open(path);
  return (await EXPORTERS.bundle(workspace, await selectSome(workspace, query), { query, logs }, english)).cautions();
}

const cutEnding = ofStopped((line) => (line.includes('"completed"') ? `${line.slice(0, 150)}\n` : line));

test('damage that names no run is declared, and survives being bundled again', async () => {
  const project = scratch().copyOfFixture();
  edit(join(project, '.statamcp', LEDGER), cutEnding);
  const folder = await bundled(project, 'file:tenure.do');
  expect(await errorsIn(folder)).toEqual([`malformed_json ${LEDGER}`]);
  expect(await errorsIn(await bundled(folder, ''))).toEqual([`malformed_json ${LEDGER}`]);
  expect(read(folder, 'README.txt')).toContain('DAMAGED');
  expect((await cautionsOn(project, 'file:tenure.do')).warnings).toEqual([expect.stringContaining('has 1 error')]);
});

test('damage to a run that is left out is a warning', async () => {
  const project = scratch().copyOfFixture();
  edit(
    join(project, '.statamcp', LEDGER),
    ofStopped((line) => (line.includes('"completed"') ? line + line : line)),
  );
  const issues = await findIssues((await open(await bundled(project, 'tool:help'))).projects[0]);
  expect(issues.map(({ severity, message }) => [severity, english(message)])).toEqual([
    ['warning', expect.stringContaining('not selected')],
  ]);
});

test('logs that were asked for and cannot go in are named', async () => {
  const folders = scratch();
  const project = folders.copyOfFixture();
  const [inside, outside] = [join(project, '.statamcp', 'stata-mcp-log'), join(folders.path, 'logs')];
  renameSync(inside, outside);
  symlinkSync(outside, inside, 'junction');
  const said = /The log of 1 run is left out.*link that leaves/;
  expect((await cautionsOn(project, STOPPED, true)).warnings).toContainEqual(expect.stringMatching(said));
  const folder = await bundled(project, STOPPED, true);
  expect(manifestIn(folder).left_out.unavailable_logs).toEqual([STOPPED]);
  expect(read(folder, 'README.txt')).toMatch(said);
});

test('a do-file that was only ever blocked is found in its bundle by the same query', async () => {
  const source = await open(FIXTURE);
  const { source: file } = source.projects[0].run(idOf('block_package_management'));
  const query = `file:./${file.path} status:blocked`;
  const copy = await open(await bundled(FIXTURE, query));
  expect((await selectSome(copy, query)).map((run) => run.source.path)).toContain(file.path);
});

test('the credentials in it are counted before it is made, and stay', async () => {
  const project = scratch().path;
  const log = '. odbc load, password("on\n> e")\n\n. set fredkey two\n\n. \nend of do-file\n';
  new ProjectWriter(project).write({ kind: 'ok', code: 'odbc load, password("one")\n', log, smcl: false });
  const warnings = [expect.stringMatching(/holds 1 password or token, in snapshot\/objects/)];
  expect(await cautionsOn(project, '', false)).toEqual({ credentials: 1, warnings });
  expect((await cautionsOn(project, '', true)).credentials).toBe(2);
  expect(await cautionsOn(FIXTURE, 'rc:111', true)).toEqual({ credentials: 0, warnings: [] });

  const file = join(scratch().path, 'tools.jsonl');
  new VtCodeWriter(file).write({ tool: 'shell', at: 1e12, args: { command: ['curl', '-u', 'ana:three'] } });
  expect((await cautionsOn(file, '')).credentials).toBe(1);
  expect(read(await bundled(file), 'vtcode-audit.jsonl')).toBe(read(file));
});
