import { afterEach, expect, test, vi } from 'vitest';
import { FIXTURE, idOf, RECORDED_RUNS } from '../../e2e/support/evidence.ts';
import { Opened } from '../../e2e/support/opened.ts';
import { IS_WINDOWS, Study } from '../../e2e/support/study.ts';
import { VtCodeWriter } from '../../server/demo/writer/vtcode-writer.ts';
import { facetsFor } from '../../server/queries/insight/facets.ts';
import { checkQuery, selectRuns } from '../../server/queries/select.ts';
import { openWorkspace } from '../../server/store/store.ts';
import { sha256 } from '../../server/system/sha256.ts';
import { LIMITS } from '../base/limits.ts';
import { HOUR } from '../base/time.ts';
import { KEYS } from './fields.ts';
import { writeTerm } from './syntax.ts';

const NOON = Date.UTC(2026, 8, 1, 12);
const TABLE = 'use data/pay\nregress wage schooling\nesttab using "out/Table2.tex"\n';

/** Seven calls an hour apart from noon, each known here by a word. */
async function sevenCalls() {
  const study = new Study();
  const at = (hours) => NOON + hours * HOUR;
  study.writer.connect({ client: { name: 'Desk Agent', version: '1' } });
  study.writer.write({ kind: 'ok', at: at(0), file: 'code/table 2.do', code: TABLE, durationMs: 90_000 });
  study.writer.write({
    kind: 'stata_error',
    at: at(1),
    file: 'main.do',
    rc: 111,
    message: 'no tenure',
    durationMs: 2000,
  });
  study.writer.connect({ client: { name: 'other', version: '1' } });
  study.writer.write({ kind: 'blocked', at: at(2), file: 'code/main.do' });
  study.writer.write({ kind: 'ok', at: at(3), guardOff: true, durationMs: 2000 });
  study.writer.write({ kind: 'failed_tool', at: at(4), tool: 'run_command' });
  const vtCode = new VtCodeWriter(study.file('tools.jsonl'));
  vtCode.write({ tool: 'fetch', at: at(5), injectionFlagged: true });
  vtCode.write({ tool: 'shell', at: at(6), status: 'timeout', reason: 'No Answer' });
  study.patch('tools.jsonl', 1, { session_id: 'Abc-1', turn_id: 'T1', arguments_hash: 'F00D' });

  const workspace = openWorkspace([study.path, study.file('tools.jsonl')]);
  await workspace.ready;
  const words = ['table', 'error', 'blocked', 'unguarded', 'failed', 'flagged', 'timeout'];
  const select = async (query) =>
    (await selectRuns(workspace, query)).map((run) => words[workspace.runs.indexOf(run)]).join(' ');
  return { workspace, select };
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const ANSWERS = [
  ['  ', 'table error blocked unguarded failed flagged timeout'],
  ['STATUS:Blocked', 'blocked'],
  ['status:failed,timeout', 'failed timeout'],
  ['status:failed status:timeout', ''],
  ['-status:completed,blocked', 'failed timeout'],
  ['outcome:stata_error', 'error'],
  ['result:ok', 'table unguarded'],
  ['is:problem', 'error blocked failed timeout'],
  ['is:hidden_failure', 'error'],
  ['is:flagged,guard_off', 'unguarded flagged'],
  ['tool:Stata_Do -is:problem', 'table unguarded'],
  ['tool:stata', ''],
  ['kind:do_file -is:problem', 'table unguarded'],
  ['file:main.do', 'error blocked'],
  ['file:./main.do', 'error'],
  ['file:code\\main.do', 'blocked'],
  ['file:"Table 2.do"', 'table'],
  ['file:ain.do', ''],
  ['code:"table2.tex"', 'table'],
  ['code:out\\table2', 'table'],
  ['code:"using ""out"', 'table'],
  ['code:table..tex', ''],
  ['log:"NO TENURE"', 'error'],
  ['wrote:table2.tex', 'table'],
  ['wrote:./Table2.tex', ''],
  ['read:data/pay.dta', 'table'],
  ['depvar:wage', 'table'],
  ['term:schooling', 'table'],
  ['term:wage', ''],
  ['notice:error_ignored is:unseen', ''],
  ['wage table2', 'table'],
  ['rc:111', 'error'],
  ['rc:r(111);', 'error'],
  ['rc:11', ''],
  ['duration:>30s', 'table'],
  ['duration:1.5s..1m', 'error unguarded'],
  ['duration:<=1500MS format:statamcp', 'blocked failed'],
  ['after:2026-09-01T17:00Z', 'flagged timeout'],
  ['before:2026-09-01T18:45+05:45', 'table'],
  ['after:2h', 'flagged timeout'],
  ['before:6.5h', 'table'],
  ['risk:dangerous_command', 'blocked'],
  ['stage:guard', 'blocked unguarded'],
  ['decision:warned', 'unguarded'],
  ['client:“desk agent”', 'table error'],
  ['project:vtcode', 'flagged timeout'],
  ['session:abc', 'flagged'],
  ['turn:t1', 'flagged'],
  ['args:f0', 'flagged'],
  [`sha:${sha256(TABLE).slice(0, 8).toUpperCase()}`, 'table'],
  ['id:20260901', ''],
  ['20260901T13', 'error'],
  ['TENURE', 'error'],
  ['r(111);', 'error'],
  ['r(11)', ''],
  ['error', 'error'],
  ['timed out', 'timeout'],
  ['"Forbidden command"', 'blocked'],
  ['reason:"no answer"', 'timeout'],
  ['reason:no', ''],
  ['is：problem　－status：blocked，failed', 'error timeout'],
  ['ｒｃ：１１１', 'error'],
  ['duration：》30s', 'table'],
  ['file:code//main.do', 'blocked'],
  ['file:code/../code/main.do', 'blocked'],
  ['file:../study/code/main.do', 'blocked'],
  ['"no answer"', 'timeout'],
  ['run_comm', 'failed'],
  ['main -code\\main', 'error'],
  ['C:\\data https://example.org (*', ''],
];

test.each(ANSWERS)('%s finds: %s', async (query, expected) => {
  const { select } = await sevenCalls();
  vi.spyOn(Date, 'now').mockReturnValue(NOON + 7 * HOUR);
  expect(await select(query)).toBe(expected);
});

test('every key is tried above', () => {
  expect(KEYS.filter((key) => !ANSWERS.some(([query]) => query.includes(`${key}:`)))).toEqual([]);
});

test('a time without a zone is local', async () => {
  const { select } = await sevenCalls();
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expect(await select('before:2026-09-02')).toBe('table error blocked');
  expect(await select('after:"2026-09-02 03:00"')).toBe('timeout');
});

test('id: finds one run, in any case', async () => {
  const runs = await selectRuns(new Opened(FIXTURE).workspace, `id:${idOf('sigkill').toUpperCase()}`);
  expect(runs.map((run) => run.id)).toEqual([idOf('sigkill')]);
});

test('the count of each facet is the number of runs that its query finds', async () => {
  const { workspace } = new Opened(FIXTURE);
  const { facets } = await facetsFor(workspace, '');
  expect(facets.project).toEqual([{ value: 'wage-study', count: RECORDED_RUNS.length }]);
  for (const [key, counts] of Object.entries(facets)) {
    for (const { value, count } of counts) {
      expect(await selectRuns(workspace, writeTerm(key, value)), `${key}:${value}`).toHaveLength(count);
    }
  }
});

test.each([
  ['stauts:failed', 'There is no key "stauts"'],
  ['constructor:x', 'There is no key "constructor"'],
  ['status:done', 'has no value "done". It takes running, completed'],
  ['is:toString', 'has no value "toString"'],
  ['status: failed', 'needs a value right after the colon'],
  ['code:"table', 'is not closed'],
  ['rc:abc', 'is not a return code'],
  ['duration:30', 'is not a duration'],
  ['duration:2m..1m', 'is not a duration'],
  ['after:yesterday', '"yesterday" is not a time'],
  ['after:2026-02-30', 'is not a time'],
  ['before:01/02/2026', 'is not a time'],
])('%s is refused with: %s', (query, message) => {
  expect(() => checkQuery(query)).toThrow(message);
});

test('a query has a longest length', () => {
  checkQuery('a '.repeat(LIMITS.queryLength / 2));
  expect(() => checkQuery('a'.repeat(LIMITS.queryLength + 1))).toThrow('2,000 characters at most');
});

test('a file outside the project is found by the relative path that the code gave it', async () => {
  const study = new Study();
  const code = 'use ../shared/prices';
  study.writer.write({ kind: 'ok', code, log: `. ${code}\n\n. \nend of do-file\n` });
  const { workspace } = study.open();
  expect(await selectRuns(workspace, 'read:../shared/prices.dta')).toHaveLength(1);
  expect(await selectRuns(workspace, 'read:../prices.dta')).toHaveLength(0);
});

test('a file is one file however its path was spelt, and look-alikes stay apart', async () => {
  const study = new Study();
  const spellings = ['code/a.do', 'code//a.do', 'code/../code/a.do', '../study/code/a.do', `${study.path}/code/a.do`];
  const others = ['a.do', 'Table1.do', 'table1.do', 'caf\u00e9.do', 'cafe\u0301.do'];
  for (const [index, source_reference] of [...spellings, ...others].entries()) {
    study.writer.write({ kind: 'ok', at: NOON + index * HOUR });
    study.patch('audit/stata_do.jsonl', 2 * index + 1, { source_reference });
  }
  const { workspace } = study.open();
  for (const spelling of spellings) expect(await selectRuns(workspace, writeTerm('file', spelling))).toHaveLength(5);
  const { file } = (await facetsFor(workspace, '')).facets;
  const oneFile = IS_WINDOWS
    ? [['./Table1.do', 2]]
    : [
        ['./Table1.do', 1],
        ['./table1.do', 1],
      ];
  expect(Object.fromEntries(file.map(({ value, count }) => [value, count]))).toEqual({
    'code/a.do': 5,
    './a.do': 1,
    './caf\u00e9.do': 2,
    ...Object.fromEntries(oneFile),
  });
  for (const { value, count } of file)
    expect(await selectRuns(workspace, writeTerm('file', value))).toHaveLength(count);
  expect(await selectRuns(workspace, 'file:TABLE1.do')).toHaveLength(2);
});

test('evidence from Windows ignores the case of a path', async () => {
  const study = new Study();
  for (const [index, source_reference] of ['C:\\Study\\Table1.do', 'c:/study/TABLE1.DO', 'table1.do'].entries()) {
    study.writer.write({ kind: 'ok', at: NOON + index * HOUR });
    study.patch('audit/stata_do.jsonl', 2 * index + 1, { source_reference });
    study.patch('snapshot/metadata.jsonl', index + 1, { snapshot_path: 'C:/Study/.statamcp/snapshot/objects/a.do' });
  }
  expect((await facetsFor(study.open().workspace, '')).facets.file).toEqual([{ value: './Table1.do', count: 3 }]);
});

test('a facet counts every decision of a run, as its query finds any', async () => {
  const study = new Study();
  study.writer.write({ kind: 'blocked' });
  study.repeat('audit/security.jsonl', 1);
  study.patch('audit/security.jsonl', 2, { security_event_id: 'second', risk_type: 'other_risk' });
  const { risk, stage } = (await facetsFor(study.open().workspace, '')).facets;
  expect(risk).toEqual([
    { value: 'dangerous_command', count: 1 },
    { value: 'other_risk', count: 1 },
  ]);
  expect(stage).toEqual([{ value: 'guard', count: 1 }]);
});

test('answers follow runs that arrive out of order, and logs that go', async () => {
  const study = new Study();
  study.writer.write({ kind: 'ok', at: NOON + HOUR, logName: 'later' });
  const { workspace } = study.open();
  const found = async (query) => (await selectRuns(workspace, query)).map((run) => run.logName);
  expect(await found('outcome:ok')).toEqual(['later']);
  study.writer.write({ kind: 'stata_error', at: NOON, logName: 'earlier' });
  await workspace.refresh();
  expect([await found('outcome:ok'), await found('outcome:stata_error')]).toEqual([['later'], ['earlier']]);
});
