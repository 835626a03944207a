// A run names the cause that its evidence shows, and says no more than that.
import { describe, expect, test } from 'vitest';
import { openApp } from '../commands/app.ts';
import { Study } from '../support/study.ts';

const DO = 'audit/stata_do.jsonl';
const CHECKPOINTS = 'debug/checkpoints.jsonl';

/** Writes the checkpoints of a step that began so long after the run did. Without a duration it stays open. */
function step(study, id, name, { after = 1, took = null, error = null } = {}) {
  const start = study
    .lines(DO)
    .map((line) => JSON.parse(line))
    .find(({ run_id }) => run_id === id);
  const timestamp = new Date(Date.parse(start.timestamp) + after).toISOString();
  const base = { schema_version: 1, run_id: id, tool: 'stata_do', step: `stata_do.${name}`, span_id: name, timestamp };
  const closing = { ...base, event: error ? 'failed' : 'completed', duration_ms: took, error_type: error };
  for (const record of [{ ...base, event: 'started' }, ...(took === null ? [] : [closing])])
    study.append(CHECKPOINTS, `${JSON.stringify(record)}\n`);
}

async function viewOf(call, change = () => {}) {
  const study = new Study();
  const id = study.writer.write({ file: 'main.do', ...call });
  change(study, id);
  const view = await study.open().view(id);
  return { ...view, reasons: view.reasons.join(' ') };
}

describe('a do-file that Stata never started on', () => {
  const refused = (study, id) => step(study, id, 'input_validation', { took: 0.2, error: 'ValueError' });

  test.each([
    ["d'arcy/main.do", 'main.do, because the server refuses a path with an apostrophe'],
    ['main.ado', 'main.ado, because the server runs only .do files'],
  ])('%s', async (file, words) => {
    expect((await viewOf({ kind: 'missing_dofile', file, traced: false }, refused)).sentence).toContain(words);
  });

  test('an apostrophe is not blamed when another step ended the call', async () => {
    const { sentence, reasons } = await viewOf({ kind: 'missing_dofile', file: "d'arcy/main.do" });
    expect(sentence).not.toContain('apostrophe');
    expect(reasons).toContain('is not UTF-8');
  });

  test('a do-file in another encoding is named as that', async () => {
    const saveAsGbk = (study) => study.write('../main.do', Buffer.from('* \xb5\xd8\xc7\xf8\n', 'latin1'));
    expect((await viewOf({ kind: 'missing_dofile' }, saveAsGbk)).sentence).toContain('is not UTF-8');
    expect((await viewOf({ kind: 'missing_dofile' })).sentence).not.toContain('UTF-8');
  });

  test('a launch that failed is no crash', async () => {
    const failed = (study, id) => step(study, id, 'process_execution', { took: 2, error: 'FileNotFoundError' });
    expect(await viewOf({ kind: 'crash', traced: false, keepLog: false }, failed)).toMatchObject({
      outcome: 'not_started',
      sentence: 'Recorded as completed, but Stata could not be launched for main.do.',
      reasons: expect.stringContaining('FileNotFoundError after 2.0 ms'),
    });
  });
});

test.each([
  [{ file: 'panel.parquet', traced: false }, 'not_started', 'no reader for its extension'],
  [{ file: 'panel.parquet' }, null, 'returned an answer'],
  [{ file: 'PANEL.DTA', traced: false }, null, 'returned an answer'],
  [{ file: 'https://example.org/a.csv?v=1.2', traced: false }, null, 'returned an answer'],
])('get_data_info on %j', async (call, outcome, words) => {
  expect(await viewOf({ kind: 'data_info', ...call })).toMatchObject({
    outcome,
    sentence: expect.stringContaining(words),
  });
});

test('a do-file that the server ran for another call is not said to have run outside it', async () => {
  const { limitations } = await viewOf({ kind: 'ok' }, (study) => study.patch(DO, 1, { interface: 'runtime' }));
  expect(limitations).toMatchObject([{ code: 'run_by_tool', message: expect.stringContaining('ado_package_install') }]);
});

describe('the queue', () => {
  test.each([
    [70, 'crashed'],
    [10_020, 'timed_out'],
  ])('does not count against the limit: after %i ms in Stata, a call has %s', async (took, outcome) => {
    const call = { kind: 'crash', traced: false, timeoutSeconds: 10, durationMs: 12_000 + took };
    const ran = (study, id) => step(study, id, 'process_execution', { after: 12_000, took, error: 'RuntimeError' });
    expect(await viewOf(call, ran)).toMatchObject({ outcome, reasons: expect.stringContaining('waited 12.0 s') });
  });

  test('holds a call until a step of its own begins', async () => {
    const study = new Study();
    const { runId: id } = study.writer.begin({ kind: 'missing_dofile', file: 'main.do', traced: false });
    step(study, id, 'execution');
    const { get, workspace } = await openApp([study.path]);
    const running = async () => (await get('/api/running')).json().calls;
    expect(await running()).toMatchObject([{ status: 'running', queued: true, launched_at: null }]);
    expect((await get(`/api/runs/${id}`)).json().sentence).toMatch(/^main.do is queued/);

    step(study, id, 'input_validation', { after: 500, took: 1 });
    await workspace.refresh();
    expect(await running()).toMatchObject([{ queued: false }]);
    step(study, id, 'process_execution', { after: 600 });
    await workspace.refresh();
    expect(await running()).toMatchObject([{ queued: false, launched_at: expect.any(String) }]);
  });
});

describe('a call that read a log', () => {
  test.each(['read_log', 'read_log_failed'])('%s is linked to the run that wrote it then', async (kind) => {
    const study = new Study();
    const pairs = [1, 2].map(() => [
      study.writer.write({ kind: 'ok', logName: 'main' }),
      study.writer.write({ kind, file: '.statamcp/stata-mcp-log/main.log' }),
    ]);
    const opened = study.open();
    expect((await opened.summaries()).map(({ log_of }) => log_of)).toEqual(pairs.flatMap(([ran]) => [null, ran]));
    for (const [ran, read] of pairs) expect((await opened.view(ran)).related.read_by).toMatchObject([{ run_id: read }]);
  });

  test('is linked to a run that timed out, and so recorded no log', async () => {
    const study = new Study();
    const ran = study.writer.write({ kind: 'timeout' });
    const read = study.writer.write({ kind: 'read_log' });
    expect((await study.open().view(read)).related.log_of).toMatchObject({ run_id: ran });
  });
});

describe('what the log shows', () => {
  const STOPPED = '. summarize wage\nvariable wage not found\nr(111);\n\nend of do-file\nr(111);\n';
  const ENDED = '. summarize wage\n\n. \nend of do-file\n';
  const code = 'summarize wage\n';

  test.each([
    [
      { kind: 'timeout', code, log: STOPPED },
      /ran out of time.*had already stopped with r\(111\): variable wage not found\.$/,
      'a longer limit will not help',
    ],
    [{ kind: 'timeout', code, log: ENDED }, /ran out of time.*ran to its end all the same/, 'on Windows'],
    [
      { kind: 'killed', code: `${code}display 2\n`, log: '. summarize wage\n' },
      /as far as line 1 of 2\.$/,
      'matched by its time',
    ],
    [
      { kind: 'ok', code: 'display 1\nexit\ndisplay 3\n' },
      /^Stata left main.do at the exit on line 2 of 3, so the rest never ran\.$/,
      '',
    ],
    [
      { kind: 'stata_error', code: 'capture noisily {\n  summarize wage\n}\ndisplay 2\n', stopsAt: 'wage' },
      /^Stata ran main.do to its end, but its log holds an r\(111\) that did not stop it\.$/,
      '',
    ],
    [{ kind: 'ok', code: 'display 1\nlog close _all\ndisplay 3\n' }, /closed the log on line 2/, 'name(mine)'],
  ])('%j', async (call, sentence, reason) => {
    const study = new Study();
    study.writer.connect({ pid: 4_194_304 });
    const view = await study.open().view(study.writer.write({ file: 'main.do', ...call }));
    expect(view.sentence).toMatch(sentence);
    expect(view.reasons.join(' ')).toContain(reason);
    expect(view.reasons.join(' ')).not.toContain('proves neither');
  });

  test('a call that is still open after an error is not merely running', async () => {
    const study = new Study();
    const { runId } = study.writer.begin({ kind: 'ok', code, logName: 'main', smcl: false, log: '' });
    study.append('stata-mcp-log/main.log', STOPPED);
    expect((await study.open().view(runId)).sentence).toMatch(
      /^The call is still open, but Stata stopped with r\(111\)/,
    );
  });
});
