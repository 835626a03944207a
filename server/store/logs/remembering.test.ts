import { utimesSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Study } from '../../../e2e/support/study.ts';
import { HOUR } from '../../../shared/base/time.ts';
import { summariesNow } from '../../queries/summary.ts';
import { Folder } from '../../system/folder.ts';

const DO = 'audit/stata_do.jsonl';
const LOG = 'stata-mcp-log/main.log';
const FAILS = { kind: 'stata_error', logName: 'main', code: 'count\nregress y x\n' };

async function watched(call) {
  const study = new Study();
  const id = study.writer.write(call);
  const opened = study.open();
  await opened.workspace.readLogs();
  return { study, id, opened };
}

describe('what was seen', () => {
  test.each([
    ['other code', 'count\n'],
    ['the same code', FAILS.code],
  ])('is kept when a retry with %s replaces the log', async (_, code) => {
    const { study, id, opened } = await watched(FAILS);
    study.writer.write({ kind: 'ok', logName: 'main', code });
    expect(await opened.view(id)).toMatchObject({
      outcome: 'stata_error',
      seen_earlier: true,
      stop: { code_lines: [2, 2] },
      log: { state: 'overwritten', seen_earlier: 'overwritten' },
    });
  });

  test('is kept when the log vanishes before the retry is recorded', async () => {
    const { study, id, opened } = await watched(FAILS);
    study.remove(LOG);
    expect(await opened.view(id)).toMatchObject({ outcome: 'unknown', log_state: 'missing' });
    study.writer.write({ kind: 'ok', logName: 'main' });
    expect(await opened.view(id)).toMatchObject({ outcome: 'stata_error', seen_earlier: true });
  });

  test('is kept, with a finding, when the error is edited out, until the log is put back', async () => {
    const { study, id, opened } = await watched(FAILS);
    const log = study.read(LOG);
    study.write(LOG, log.replaceAll('r(111);', ''));
    expect(await opened.view(id)).toMatchObject({ outcome: 'stata_error', log: { seen_earlier: 'edited' } });
    expect(await opened.issues()).toEqual([expect.stringContaining('log_edited')]);
    study.write(LOG, log);
    expect(await opened.view(id)).toMatchObject({ outcome: 'stata_error', seen_earlier: false });
  });

  test('raises nothing when the log is only touched, or grows', async () => {
    const { study, id, opened } = await watched(FAILS);
    utimesSync(study.file(LOG), new Date(), new Date());
    study.append(LOG, '\n. exit, clear\n');
    expect(await opened.view(id)).toMatchObject({ outcome: 'stata_error', seen_earlier: false });
  });
});

test('with the clock set back, a shared log belongs to the run that the ledger has last', async () => {
  const study = new Study();
  const at = Date.UTC(2026, 8, 1, 9);
  const worked = study.writer.write({ ...FAILS, kind: 'ok', at });
  const failed = study.writer.write({ ...FAILS, at: at - HOUR });
  const opened = study.open();
  expect([(await opened.view(worked)).log_state, (await opened.view(failed)).log_state]).toEqual([
    'overwritten',
    'stopped',
  ]);
});

test('a new run under a name that is never replaced has few other logs looked at', async () => {
  const study = new Study();
  const keep = (line) => study.patch(DO, line, { input: { log_file_name: 'main', is_replace_log: false } });
  for (let count = 0; count < 30; count++) {
    study.writer.write({ kind: 'ok', logName: 'main', traced: false });
    keep(2 * count + 1);
  }
  const { workspace, project } = study.open();
  await workspace.readLogs();
  const update = vi.spyOn(project.logs, 'update');
  study.writer.write({ kind: 'ok', logName: 'main', traced: false });
  await workspace.refresh();
  expect(update.mock.calls.length).toBeLessThanOrEqual(3);
});

test('a log that the system refuses for a moment is read on the next sweep', async () => {
  const study = new Study();
  study.writer.write(FAILS);
  const { workspace, project } = await study.watch();
  const issue = { code: 'file_unreadable' };
  const open = vi.spyOn(Folder.prototype, 'open').mockReturnValue({ state: 'refused', issue, mayPass: true });
  await workspace.readLogs();
  open.mockRestore();
  expect(project.runs[0].log.state).toBe('refused');
  await project.sweep();
  expect(project.runs[0].outcome).toBe('stata_error');
});

test('a large log is left to the background, and then gives the same verdict as a small one', async () => {
  const study = new Study();
  const filler = `${'1234567 '.repeat(15)}\n`.repeat(50_000);
  const log = `. capture noisily sum x\nvariable x not found\n\n. list\n${filler}\n. sum y\nno y\nr(111);\n\nend of do-file\nr(111);\n`;
  study.writer.write({ kind: 'ok', code: 'capture noisily sum x\nlist\nsum y\n', log, smcl: false });
  study.writer.write({ kind: 'ok' });
  const { workspace, project } = await study.watch();
  expect((await summariesNow(workspace, project.runs)).map((run) => run.outcome_pending)).toEqual([true, false]);
  await workspace.readLogs();
  expect(project.runs[0].log).toMatchObject({
    stop: { code_lines: [3, 3], line: expect.any(Number) },
    ignored: { count: 1 },
  });
});

test('another encoding applies to what lists say', async () => {
  const study = new Study();
  study.writer.write({ ...FAILS, message: 'variable AREA not found' });
  const [before, after] = study.read(LOG).split('AREA');
  study.write(LOG, Buffer.concat([Buffer.from(before), Buffer.from('b5d8c7f8', 'hex'), Buffer.from(after)]));
  const opened = study.open();
  expect((await opened.views())[0].log.not_utf8).toBe(true);
  opened.workspace.chooseEncoding('gbk');
  expect(await opened.summaries()).toMatchObject([{ stata_message: 'variable 地区 not found', seen_earlier: false }]);
});

test('an error that only SMCL marks is found there', async () => {
  const study = new Study();
  const log = '. capture noisily fit y\nthe panel is unbalanced\n\n. \nend of do-file\n';
  const id = study.writer.write({ kind: 'ok', logName: 'main', code: 'capture noisily fit y\n', log });
  const twin = 'stata-mcp-log/main.smcl';
  expect((await study.open().view(id)).notices).toEqual([]);
  study.write(twin, study.read(twin).replace('the panel', '{err}the panel'));
  const { notices, log: shown } = await study.open().view(id);
  expect(notices).toEqual(['error_ignored']);
  expect(shown.ignored_errors.first).toMatchObject([{ message: 'the panel is unbalanced', code_lines: [1, 1] }]);
});
