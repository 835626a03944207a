import { expect, test } from 'vitest';
import { Study } from '../../../e2e/support/study.ts';
import { selectRuns } from '../../queries/select.ts';
import { summariesOf } from '../../queries/summary.ts';

const pointers = (workspace) => workspace.runs.map((run) => run.putRightBy?.id ?? null);

test('a problem points at the first later success of the same do-file', async () => {
  const study = new Study();
  const attempt = (kind, file = 'a.do') => study.writer.write({ kind, file });
  attempt('stata_error');
  attempt('stata_error', 'b.do');
  attempt('timeout');
  const first = attempt('ok');
  attempt('ok');
  attempt('stata_error');
  const { workspace } = study.open();
  await workspace.readLogs();
  expect(pointers(workspace)).toEqual([first, null, first, null, null, null]);
  expect(await selectRuns(workspace, 'is:unresolved')).toStrictEqual([workspace.runs[1], workspace.runs[5]]);
});

test('a problem that is put right while it is watched makes an event', async () => {
  const study = new Study();
  const failed = study.writer.write({ kind: 'stata_error', file: 'a.do' });
  const { workspace } = study.open();
  await workspace.readLogs();
  const heard = new Map();
  workspace.on('runs', (runs) => {
    for (const run of runs) heard.set(run.id, run.putRightBy?.id);
  });
  const later = study.writer.write({ kind: 'ok', file: './a.do' });
  await workspace.refresh();
  await workspace.readLogs();
  expect(heard.get(failed)).toBe(later);
});

test('the summary of one problem knows of a success whose log nobody asked for', async () => {
  const study = new Study();
  for (let attempt = 0; attempt < 12; attempt++) study.writer.write({ kind: 'stata_error', file: 'a.do' });
  const success = study.writer.write({ kind: 'ok', file: 'a.do' });
  const { workspace } = await study.watch();
  const [summary] = await summariesOf(workspace, workspace.runs.slice(0, 1));
  expect(summary.put_right_by).toBe(success);
});

test('many problems in a row all know of the success after them, whichever is asked about first', async () => {
  const study = new Study();
  for (let attempt = 0; attempt < 60; attempt++) study.writer.write({ kind: 'stata_error', file: 'a.do' });
  const success = study.writer.write({ kind: 'ok', file: 'a.do' });
  for (const chosen of [
    [0, 1, 2, 20],
    [20, 2, 1, 0],
  ]) {
    const { workspace } = study.open();
    await workspace.refresh();
    const summaries = await summariesOf(
      workspace,
      chosen.map((index) => workspace.runs[index]),
    );
    expect(summaries.map((summary) => summary.put_right_by)).toEqual(chosen.map(() => success));
  }
});

test('a do-file that failed alone is put right when another runs it without an error', async () => {
  const study = new Study();
  study.writer.write({ kind: 'stata_error', file: 'a.do', code: 'display 1\n' });
  const main = study.writer.write({ kind: 'ok', file: 'main.do', code: 'do a.do\n' });
  const { workspace } = study.open();
  await workspace.readLogs();
  expect(pointers(workspace)).toEqual([main, null]);
});
