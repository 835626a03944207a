import { mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS, objectFile, Study } from '../../../e2e/support/study.ts';
import { leadingTime, MINUTE } from '../../../shared/base/time.ts';
import { codeOf } from '../../queries/code.ts';
import { withLog } from '../../queries/log/log.ts';
import { runningCalls } from '../../queries/running.ts';
import { sha256 } from '../../system/sha256.ts';

const DO = 'audit/stata_do.jsonl';
const LOG = 'stata-mcp-log/main.log';
const AT = Date.UTC(2026, 8, 1, 9);
const verdicts = async (opened) => (await opened.views()).map(({ outcome, log }) => `${outcome} ${log?.state}`);

describe('whose log it is', () => {
  test.each(['display 1\n', 'display 2\n'])('a shared name passes to the later run, of %j', async (code) => {
    const study = new Study();
    const first = study.writer.write({ kind: 'stata_error', logName: 'main', code: 'display 1\n' });
    const opened = study.open();
    expect(await verdicts(opened)).toEqual(['stata_error stopped']);
    const second = study.writer.write({ kind: 'ok', logName: 'main', code });
    expect(await verdicts(opened)).toEqual(['stata_error overwritten', 'ok ended']);
    expect(await verdicts(study.open())).toEqual(['unknown overwritten', 'ok ended']);
    expect((await opened.view(first)).log.holder.run_id).toBe(second);
  });

  test('a run that never reached Stata takes no log away', async () => {
    const study = new Study();
    for (const kind of ['ok', 'blocked', 'missing_dofile']) study.writer.write({ kind, logName: 'main' });
    expect(await verdicts(study.open())).toEqual(['ok ended', 'null undefined', 'not_started undefined']);
  });

  test.each([
    ['found it there', true, ['ok ended', 'unknown not_replaced']],
    ['found it gone', false, ['unknown overwritten', 'ok ended']],
  ])('a run told not to replace the log %s', async (_, wasThere, expected) => {
    const study = new Study();
    study.writer.write({ kind: 'ok', logName: 'main' });
    study.writer.write({ kind: 'ok', logName: 'main', code: 'display 2\n', keepLog: !wasThere });
    study.patch(DO, 3, { input: { log_file_name: 'main', is_replace_log: false } });
    expect(await verdicts(study.open())).toEqual(expected);
  });

  test("a log that names other code is not the run's", async () => {
    const study = new Study();
    study.writer.write({ kind: 'ok', logName: 'main' });
    study.writer.write({ kind: 'ok', logName: 'other', code: 'display 2\n' });
    study.write(LOG, study.read('stata-mcp-log/other.log'));
    expect(await verdicts(study.open())).toEqual(['unknown overwritten', 'ok ended']);
  });

  test.each([
    [0, 'cut_off'],
    [345, 'cut_off'],
    [-600, 'cut_off'],
    [840, 'cut_off'],
    [7, 'unidentified'],
    [1440, 'unidentified'],
  ])('a nameless run finds a log named %i minutes from UTC: %s', async (minutes, state) => {
    const study = new Study();
    study.writer.write({ kind: 'killed', at: AT, smcl: false });
    const [file] = readdirSync(study.file('stata-mcp-log'));
    const name = new Date(AT + minutes * MINUTE).toISOString().replace(/\D/g, '').slice(0, 14);
    renameSync(study.file(`stata-mcp-log/${file}`), study.file(`stata-mcp-log/${name}.log`));
    expect(leadingTime(name)).toBe(AT + minutes * MINUTE);
    expect(await verdicts(study.open())).toEqual([`unknown ${state}`]);
  });

  test.each([
    ['different code', 'display 2\n', 1000, ['cut_off', 'cut_off']],
    ['different code, in one second', 'display 2\n', 100, ['unidentified', 'cut_off']],
    ['the same code', 'display 1\n', 100, ['ambiguous', 'ambiguous']],
  ])("two calls at once with %s never get each other's log", async (_, code, gap, states) => {
    const study = new Study();
    study.writer.write({ kind: 'killed', at: AT, code: 'display 1\n' });
    study.writer.write({ kind: 'killed', at: AT + gap, code });
    const opened = study.open();
    const views = await opened.views();
    expect(views.map((view) => view.log.state)).toEqual(states);
    for (const view of views.filter(({ log }) => log.name !== null)) {
      const { own } = opened.project.logs.find(await opened.run(view.run_id));
      expect(own.hash).toBe(view.sha256);
    }
  });

  test('a nameless run does not take a log that another run recorded', async () => {
    const study = new Study();
    study.writer.write({ kind: 'killed', at: AT });
    study.writer.write({ kind: 'ok', at: AT + 100 });
    expect(await verdicts(study.open())).toEqual(['unknown unidentified', 'ok ended']);
  });

  test('a running call shows its own log, and never the one that it is about to replace', async () => {
    const study = new Study();
    study.writer.write({ kind: 'ok', logName: 'main' });
    study.rest(LOG);
    const waiting = study.writer.begin({ kind: 'ok', logName: 'main', keepLog: false });
    study.writer.begin({ kind: 'ok', code: 'bootstrap: regress y x\n', at: Date.now() + 1 });
    const opened = await study.watch();
    expect(runningCalls(opened.workspace).calls.map(({ log }) => log?.command)).toEqual([
      undefined,
      'bootstrap: regress y x',
    ]);
    const run = await opened.run(waiting.runId);
    expect(() => withLog(opened.project, run, 'text', () => 0)).toThrow('There is no log to show');
  });
});

describe('bad logs and objects', () => {
  const withLatin1 = (log) => Buffer.concat([Buffer.from('año\n', 'latin1'), Buffer.from(`工资\n${log}`)]);

  test.each([
    ['missing', (s) => s.remove(LOG), 'unknown missing'],
    ['empty', (s) => s.write(LOG, ''), 'unknown empty'],
    ['binary', (s) => s.write(LOG, Buffer.from([1, 0, 255, 10])), 'unknown binary'],
    ['in UTF-16', (s) => s.write(LOG, Buffer.from(s.read(LOG), 'utf16le')), 'unknown binary'],
    ['a folder', (s) => mkdirSync(s.remove(LOG)), 'unknown refused'],
    ['cut off', (s) => s.write(LOG, s.read(LOG).split('end of do-file')[0]), 'unknown cut_off'],
    ['in mixed encodings', (s) => s.write(LOG, withLatin1(s.read(LOG))), 'ok ended'],
    ['in CRLF', (s) => s.write(LOG, s.read(LOG).replaceAll('\n', '\r\n')), 'ok ended'],
  ])('a log that is %s changes its own run alone', async (_, damage, expected) => {
    const study = new Study();
    for (const logName of ['main', 'other']) study.writer.write({ kind: 'ok', logName });
    damage(study);
    const { workspace, project } = study.open();
    await workspace.readLogs();
    expect(project.runs.map((run) => `${run.outcome} ${run.log.state}`)).toEqual([expected, 'ok ended']);
  });

  test.each([
    ['missing', 'display 1\n', (s, name) => s.remove(name), { state: 'missing', text: 'display 1\n' }],
    ['emptied', 'display 1\n', (s, name) => s.write(name, ''), { state: 'altered', text: '' }],
    ['a folder', 'display 1\n', (s, name) => mkdirSync(s.remove(name)), { state: 'unreadable' }],
    ['binary', 'a\0b\n', () => {}, { state: 'verified', text: null }],
    ['Latin-1', 'x\n', (s, name) => s.write(name, Buffer.from('é', 'latin1')), { state: 'altered', text: '\ufffd' }],
  ])('an object that is %s has a clear state', async (_, code, damage, expected) => {
    const study = new Study();
    const id = study.writer.write({ kind: 'ok', code, keepLog: false });
    damage(study, objectFile(sha256(code)));
    const opened = study.open();
    expect(codeOf(opened.project, await opened.run(id)).view).toMatchObject(expected);
  });
});

test('outcomes of do-files stay right after their debug records rotate away', async () => {
  const study = new Study({ maxDebugBytes: 4000 });
  const kinds = ['ok', 'stata_error', 'timeout', 'crash', 'missing_dofile', 'data_info_step_failed'];
  const ids = kinds.map((kind) => study.writer.write({ kind }));
  const opened = study.open();
  const outcomes = async () => (await opened.summaries()).slice(0, 6).map((run) => run.outcome);
  expect(await outcomes()).toEqual(['ok', 'stata_error', 'timed_out', 'crashed', 'not_started', 'step_failed']);
  for (let count = 0; count < 8; count++) study.writer.write({ kind: 'data_info' });
  expect(await outcomes()).toEqual(['ok', 'stata_error', 'timed_out', 'crashed', 'not_started', null]);
  expect((await opened.view(ids[5])).limitations.map(({ code }) => code)).toEqual(['debug_rotated']);
  expect(await opened.issues()).toEqual([]);
});

describe('the source of a blocked do-file', () => {
  const code = 'shell ls\n';

  test('is kept when the block arrives live, and otherwise said to have changed or gone', async () => {
    const study = new Study();
    study.writer.write({ kind: 'help' });
    const live = await study.watch();
    const id = study.writer.write({ kind: 'blocked', file: 'tidy.do', code });
    await live.workspace.refresh();
    const shown = async (opened) => codeOf(opened.project, await opened.run(id)).view;

    writeFileSync(join(study.path, 'tidy.do'), 'display 1\n');
    expect(await shown(live)).toMatchObject({ state: 'verified', text: code, project_file: { state: 'changed' } });
    expect(await shown(study.open())).toMatchObject({ state: 'changed', text: null, flagged_lines: [1] });
    study.remove('../tidy.do');
    expect(await shown(study.open())).toMatchObject({ state: 'not_found', text: null });
  });

  test.skipIf(IS_WINDOWS).each(['../outside.do', 'ABSOLUTE', 'link.do', 'notes.txt', 'a\0.do'])(
    'is not read from %j, although the hash would match',
    async (recorded) => {
      const study = new Study();
      const id = study.writer.write({ kind: 'blocked', code });
      const outside = join(study.path, '..', 'outside.do');
      for (const path of [outside, join(study.path, 'notes.txt')]) writeFileSync(path, code);
      symlinkSync(outside, join(study.path, 'link.do'));
      study.patch('audit/security.jsonl', 1, { source_path: recorded.replace('ABSOLUTE', outside) });
      const opened = study.open();
      expect(codeOf(opened.project, await opened.run(id)).view).toMatchObject({ state: 'not_found', text: null });
    },
  );
});

test.skipIf(IS_WINDOWS).each(['ABSOLUTE', '../../outside.log', '..\\..\\outside.log', 'link.log', 'a\0.log'])(
  'a log recorded as %j is not read from outside the root',
  async (recorded) => {
    const study = new Study();
    const id = study.writer.write({ kind: 'ok', logName: 'main' });
    const outside = join(study.path, 'outside.log');
    renameSync(study.file(LOG), outside);
    symlinkSync(outside, study.file('stata-mcp-log/link.log'));
    study.patch(DO, 2, { artifacts: { text_log_path: recorded.replace('ABSOLUTE', outside) } });
    const opened = study.open();
    const run = await opened.run(id);
    expect(run.outcome).toBe('unknown');
    expect(() => withLog(opened.project, run, 'text', () => 0)).toThrow('There is no log to show');
  },
);
