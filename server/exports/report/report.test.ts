import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXTURE, idOf, RECORDED_RUNS } from '../../../e2e/support/evidence.ts';
import { model, row } from '../../../e2e/support/log-text.ts';
import { scratch } from '../../../e2e/support/scratch.ts';
import { RunView } from '../../../shared/api/run-view.ts';
import { LIMITS } from '../../../shared/base/limits.ts';
import { english } from '../../../shared/messages/english.ts';
import { ProjectWriter } from '../../demo/writer/project-writer.ts';
import { VtCodeWriter } from '../../demo/writer/vtcode-writer.ts';
import { selectSome } from '../../queries/select.ts';
import { openWorkspace } from '../../store/store.ts';
import { sha256 } from '../../system/sha256.ts';
import { reportOf } from './report.ts';

const STOPPED = idOf('stata_r111');
const LEDGER = 'audit/stata_do.jsonl';
const LOG = 'stata-mcp-log/tenure.log';
const EVERYTHING = { code: true, logs: true, records: true, results: true };

async function report(path, chosen, encoding) {
  const options = { query: '', code: false, logs: false, paths: false, ...chosen };
  const workspace = openWorkspace([path], { encoding });
  const text = (await reportOf(workspace, await selectSome(workspace, options.query), options, english)).data.join('');
  const data = JSON.parse(text);
  return { ...data, text, stopped: data.runs.find(({ view }) => view.run_id === STOPPED) };
}

function fixtureWith(file, change) {
  const project = scratch().copyOfFixture();
  const path = join(project, '.statamcp', file);
  writeFileSync(path, change(readFileSync(path, 'utf8')));
  return project;
}

const leaks = (text, secret) => text.match(new RegExp(`.{0,60}(?:${secret}).{0,40}`, 'g')) ?? [];
const ofStopped = (change) => (text) =>
  text.replace(new RegExp(`^.*${STOPPED}.*$`, 'gm'), (line) => JSON.stringify(change(JSON.parse(line))));

test('it holds every run, in order, as a view that the page can read', async () => {
  const { runs, summary, stopped } = await report(FIXTURE);
  expect(runs.map(({ view }) => RunView.parse(view).run_id)).toEqual(RECORDED_RUNS.map(({ run_id }) => run_id));
  expect(summary).toMatchObject({ runs_in_all: 39, results: { blocked: 11 }, integrity: [{ valid: true }] });
  expect(stopped.view.input.dofile_path).toBe('./code/tenure.do');
  expect(stopped.view.records).toEqual([]);
  expect((await report(FIXTURE, { records: true })).stopped.view.records[0]).toMatchObject({ file: LEDGER, line: 11 });
});

test.each([{}, EVERYTHING])('with %j, no folder of either machine is named', async (options) => {
  const folders = scratch();
  const { text } = await report(folders.copyOfFixture(), options);
  expect(leaks(text, 'researcher|/home/|statamcp-test-')).toEqual([]);
});

test.each([
  '/srv/SECRET/a.do',
  'C:\\Users\\SECRET\\My SECRET Data\\a.do',
  '\\\\SECRET\\share\\a.do',
  '/home/SECRET',
  '~/SECRET/a.do',
  `/srv/${'SECRET/'.repeat(60)}a.do`,
  'postgres://SECRET:SECRET@host/db?key=SECRET#SECRET',
  `/srv/${'SECRET'.repeat(30)}/${'SECRET'.repeat(30)}/a.do`,
  `https://ada:${'SECRET'.repeat(600)}@host/a.csv`,
  `https://ada:${'SECRET/'.repeat(60)}@host/a.csv`,
])('path or URL %# is masked in every field, and in every message that quotes one', async (secret) => {
  const planted = ofStopped((record) => ({
    ...record,
    source_reference: secret,
    input: { dofile_path: secret, [secret]: [`see ${secret}`] },
    client: { name: secret },
    error: { type: 'OSError', message: `[Errno 2] No such file: '${secret}'` },
    security_event_ids: [secret],
    artifacts: undefined,
  }));
  const cut = `{"run_id":"${STOPPED}","input":${JSON.stringify(secret)}\n`;
  const project = fixtureWith(LEDGER, (text) => planted(text) + cut);
  expect(leaks((await report(project, EVERYTHING)).text, 'SECRET')).toEqual([]);
  expect((await report(project, { query: STOPPED, paths: true })).text.includes('SECRET')).toBe(!/:\/\//.test(secret));

  const file = join(scratch().path, 'tools.jsonl');
  const row = { tool: 'read_file', at: 1e12, status: 'blocked', reason: `no ${secret}`, result: secret };
  new VtCodeWriter(file).write({ ...row, args: { path: secret } });
  expect(leaks((await report(file, EVERYTHING)).text, 'SECRET')).toEqual([]);
});

test('by default it has the return code, and no code, log, command or message', async () => {
  const { text, stopped } = await report(FIXTURE);
  expect(leaks(text, 'regress |tenure not found|Household wage|one employer')).toEqual([]);
  expect(stopped).toMatchObject({ code: null, log: null, view: { return_code: 111 } });
  expect(stopped.view.sentence).toBe('Recorded as completed, but Stata stopped with r(111).');
});

test('code comes without logs, and logs bring the message and the command', async () => {
  const [withCode, withLogs] = [await report(FIXTURE, { code: true }), await report(FIXTURE, { logs: true })];
  expect(withCode.stopped.code).toMatchObject({ state: 'verified', text: expect.stringContaining('one employer') });
  expect(leaks(withCode.text, 'tenure not found|Household wage')).toEqual([]);
  const stop = { message: 'variable tenure not found', command: 'regress wage school tenure' };
  expect(withLogs.stopped).toMatchObject({ code: null, view: { stop } });
  expect(withLogs.stopped.log.flat().map(({ text }) => text)).toContain('(Household wage survey)');
});

test('a run is never given the log of the run that overwrote it', async () => {
  expect((await report(FIXTURE, { query: idOf('shared_log_first'), logs: true })).runs).toMatchObject([{ log: null }]);
});

test('code that had to be masked says so', async () => {
  const project = scratch().path;
  new ProjectWriter(project).write({ kind: 'ok', code: 'use "/srv/SECRET/a.dta"\n' });
  const [{ code }] = (await report(project, { code: true })).runs;
  expect(code).toMatchObject({ text: 'use "…/a.dta"\n', explanation: expect.stringContaining('masked') });
});

test('an included log loses its licence, and a path that Stata wrapped is masked whole', async () => {
  const banner =
    'Stata license: Single-user  perpetual\nSerial number: 40SECRET\n  Licensed to: SECRET\n     SECRET U\n\n';
  const wrapped = '. use "/srv/SEC\n> RET/panel/a.dta"\nfile /srv/SEC\n> RET/panel/a.dta not found\n';
  const project = fixtureWith(LOG, (text) => banner + text.replace(/\. regress.*\n.*\n/, wrapped));
  const { text, stopped } = await report(project, { logs: true });
  expect(leaks(text, 'SEC\\b|SECRET|RET/|panel/|perpetual')).toEqual([]);
  expect(stopped.view.stop).toMatchObject({ command: 'use "…/a.dta"', message: 'file …/a.dta not found' });
});

test("VT Code's result summary counts as a log", async () => {
  const file = join(scratch().path, 'tools.jsonl');
  new VtCodeWriter(file).write({ tool: 'read_file', at: 1e12, status: 'failure', result: 'SECRET rows' });
  expect(leaks((await report(file, { code: true, paths: true })).text, 'SECRET')).toEqual([]);
  expect((await report(file, { logs: true })).runs[0].view.vtcode.result_summary).toBe('SECRET rows');
});

test('markup in the evidence cannot end the element that holds the data', async () => {
  const markup = '</script><!--<b>';
  const { text, stopped } = await report(
    fixtureWith(
      LEDGER,
      ofStopped((record) => ({ ...record, request_id: markup })),
    ),
  );
  expect([text.includes('<'), stopped.view.request_id]).toEqual([false, markup]);
});

test("a selection has its own runs' findings and those of no run, and names no other run", async () => {
  const { summary, text } = await report(
    fixtureWith(LEDGER, (ledger) => `${ledger}not json\n`),
    { query: STOPPED },
  );
  expect(summary.integrity).toMatchObject([{ valid: false, groups: [{ code: 'malformed_json', count: 1 }] }]);
  expect(RECORDED_RUNS.filter(({ run_id }) => text.includes(run_id))).toMatchObject([{ run_id: STOPPED }]);
});

test('too many runs are refused, with advice', async () => {
  const project = scratch().path;
  const writer = new ProjectWriter(project);
  writer.batch(() => {
    for (let count = 0; count <= LIMITS.reportRuns; count++) writer.write({ kind: 'help', traced: false });
  });
  await expect(report(project)).rejects.toThrow(/1,000 runs, and 1,001 are selected\. Narrow it/);
});

test('it gives the verdict on the whole project, though it lists no finding about a run left out', async () => {
  const project = fixtureWith(
    LEDGER,
    ofStopped((record) => ({ ...record, timestamp: 'noon' })),
  );
  const [integrity] = (await report(project, { query: 'tool:help' })).summary.integrity;
  expect(integrity).toMatchObject({ valid: false, issue_counts: { error: 2 }, groups: [] });
});

test('it names no project that has no selected run', async () => {
  const workspace = openWorkspace([FIXTURE, scratch().copyOfFixture('confidential')]);
  const options = { query: 'project:wage-study rc:111', code: false, logs: false, paths: false };
  const text = (await reportOf(workspace, await selectSome(workspace, options.query), options, english)).data.join('');
  expect(text).not.toContain('confidential');
  expect(JSON.parse(text).summary.runs_in_all).toBe(39);
});

test('a shell command is its program until records are asked for, and then loses its credentials', async () => {
  const file = join(scratch().path, 'tools.jsonl');
  const writer = new VtCodeWriter(file);
  const commands = [
    'curl -H "Authorization: Bearer SECRET1" PRIVATE',
    `PGPASSWORD=SECRET2 psql ${'PRIVATE '.repeat(100)}`,
    ['curl', '-u', 'ana:SECRET3', 'PRIVATE'],
  ];
  for (const command of commands) writer.write({ tool: 'shell', at: 1e12, args: { command, why: 'PRIVATE' } });
  const [command, reason] = ['cd data; echo PRIVATE | psql', 'sh: `echo PRIVATE | psql` failed on PRIVATE.'];
  writer.write({ tool: 'shell', at: 1e12, args: { command }, status: 'failure', reason });
  const [plain, full] = [await report(file, { code: true, logs: true }), await report(file, { records: true })];
  expect(leaks(plain.text, 'SECRET|PRIVATE')).toEqual([]);
  expect(plain.runs.map(({ view }) => view.source_path).sort()).toEqual(['cd', 'curl', 'curl', 'psql']);
  expect(leaks(full.text, 'SECRET')).toEqual([]);
  expect([full.text.includes('PRIVATE'), full.summary.credentials_removed]).toEqual([true, 3]);
});

test('code and logs lose their credentials, and keep their formulas', async () => {
  const project = scratch().path;
  const code =
    'set fredkey SECRET1\nodbc load, password("SECRET2") conn("Uid=a;Pwd=SECRET3;")\ngen a = pay /weeks/hours\n';
  const log = code.replace(/^(?=.)/gm, '. ').replace('SECRET2', 'SEC\n> RET2');
  new ProjectWriter(project).write({ kind: 'ok', code, log: `${log}. \nend of do-file\n` });
  const { text, runs, summary } = await report(project, EVERYTHING);
  expect([leaks(text, 'SEC|RET\\d'), summary.credentials_removed]).toEqual([[], 3]);
  expect(runs[0].code.text).toBe(code.replace(/SECRET\d/g, '[removed]'));
});

test('a field that a producer adds stays out until records are asked for', async () => {
  const added = { added: 'PRIVATE' };
  const project = fixtureWith(
    LEDGER,
    ofStopped((record) => ({ ...record, ...added, input: { ...record.input, ...added }, output: added })),
  );
  expect(leaks((await report(project, { ...EVERYTHING, records: false })).text, 'PRIVATE')).toEqual([]);
  expect((await report(project, { records: true })).stopped.view.output).toEqual(added);
});

test('an argument of twelve megabytes of escapes is reported', async () => {
  const input = { note: '\n"'.repeat(3_000_000) };
  const project = fixtureWith(
    LEDGER,
    ofStopped((record) => (record.input ? { ...record, input } : record)),
  );
  expect((await report(project, { records: true })).stopped.view.input.note).toHaveLength(6_000_000);
});

test('estimates, sample sizes and the names of data files come only with results, notices included', async () => {
  const project = scratch().path;
  const writer = new ProjectWriter(project);
  const write = (file, ...steps) =>
    writer.write({ kind: 'ok', file, log: `${steps.join('\n\n')}\n\n. \nend of do-file\n` });
  const fit = (n, b) => `. regress private_y private_x\n${model('private_y', n, [row('private_x', b, 0.1)])}`;
  write('a.do', '. use private_raw.dta', fit('48,151', 0.73519));
  write('b.do', '. use private_raw.dta', '. save private_raw.dta, replace\nfile private_raw.dta saved');
  write('a.do', '. use private_raw.dta', fit('23,427', -0.73519));
  const findings = 'private_|48,?151|23,?427|\\.73519';
  const [plain, full] = [
    await report(project, { records: true, paths: true }),
    await report(project, { results: true }),
  ];
  expect(plain.runs.flatMap(({ view }) => view.notices)).toEqual(['overwrote_input', 'results_changed']);
  expect(leaks(plain.text, findings)).toEqual([]);
  expect(full.runs[0].view.work.estimates).toMatchObject([{ n: 48_151, coefficients: [{ b: 0.73519 }] }]);
  expect(full.runs[1].view.notice_details[0].text).toContain('private_raw.dta');
});

test('the message of an ignored error comes only with logs', async () => {
  const project = scratch().path;
  const code = 'capture noisily {\nconfirm variable a\n}\n';
  const log =
    '. capture noisily {\n. confirm variable a\nvariable PRIVATE not found\nr(111);\n. }\n\n. \nend of do-file\n';
  new ProjectWriter(project).write({ kind: 'ok', code, log });
  const { text, runs } = await report(project, { ...EVERYTHING, logs: false });
  expect([runs[0].view.notices, leaks(text, 'PRIVATE')]).toEqual([['error_ignored'], []]);
  expect((await report(project, EVERYTHING)).runs[0].view.notice_details[0].text).toContain('PRIVATE');
});

test('code that is not UTF-8 is decoded in the chosen encoding', async () => {
  const { path } = scratch();
  const code = Buffer.from('2a20b9a4d7ca0a', 'hex');
  new ProjectWriter(path).write({ kind: 'ok', code, log: '. \nend of do-file\n' });
  // The writer saves text, so the bytes are put in their place.
  writeFileSync(join(path, '.statamcp/snapshot/objects', `${sha256(code)}.do`), code);
  const { runs } = await report(path, { code: true }, 'gb18030');
  expect(runs[0].code.text).toBe('* 工资\n');
});
