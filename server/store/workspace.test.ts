import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Study } from '../../e2e/support/study.ts';
import { selectRuns } from '../queries/select.ts';
import { summariesNow } from '../queries/summary.ts';
import { openWorkspace } from './store.ts';

const keysOf = (runs) => runs.map((run) => `${run.project} ${run.id}`);

async function besideItsCopy() {
  const study = new Study();
  const shared = study.writer.write({ kind: 'ok', logName: 'main' });
  const copy = join(study.path, '..', 'backup', 'Study');
  cpSync(study.path, copy, { recursive: true });
  const workspace = openWorkspace([study.path, copy]);
  await workspace.ready;
  return { study, shared, workspace };
}

test('a folder beside its own copy loses neither, and each goes its own way', async () => {
  const { study, shared, workspace } = await besideItsCopy();
  expect(keysOf(workspace.runs)).toEqual([`Study-2 ${shared}`, `study ${shared}`]);
  const later = study.writer.write({ kind: 'stata_error', logName: 'main' });
  await workspace.refresh();
  expect(keysOf(await selectRuns(workspace, 'project:study'))).toEqual([`study ${shared}`, `study ${later}`]);
  expect(keysOf(await selectRuns(workspace, 'outcome:ok'))).toEqual([`Study-2 ${shared}`]);
  expect((await workspace.find(later)).project.name).toBe('study');
});

test('an id in both copies needs its project', async () => {
  const { shared, workspace } = await besideItsCopy();
  await expect(workspace.find(shared)).rejects.toMatchObject({ kind: 'ambiguous', choices: ['study', 'Study-2'] });
  expect((await workspace.find(shared, 'Study-2')).run.project).toBe('Study-2');
  expect((await workspace.find(shared, 'study-2')).run.project).toBe('Study-2');
  await expect(workspace.find(shared, 'other')).rejects.toThrow('Choose study or Study-2.');
  await expect(workspace.find('20260901')).rejects.toMatchObject({ kind: 'absent' });
});

test('one folder under two spellings is opened once', async () => {
  const study = new Study();
  study.writer.write({ kind: 'help' });
  const workspace = openWorkspace([study.path, study.file('.')]);
  await workspace.ready;
  expect(workspace.runs).toHaveLength(1);
});

test('a scan announces the runs that it changed, and a reset when runs may have gone', async () => {
  const study = new Study();
  const first = study.writer.write({ kind: 'ok', logName: 'main' });
  study.writer.write({ kind: 'help' });
  const { workspace } = study.open();
  await workspace.readLogs();
  const heard = [];
  workspace.on('runs', (runs) => heard.push(runs.map((run) => `${run.id} ${run.outcome}`)));
  workspace.on('reset', () => heard.push('reset'));

  await workspace.refresh();
  const second = study.writer.write({ kind: 'stata_error', logName: 'main' });
  await workspace.refresh();
  study.remove('audit/help.jsonl');
  await workspace.refresh();
  expect(heard).toEqual([[`${second} stata_error`, `${first} ok`], 'reset']);
});

test('a log that is found gone while a query is answered is announced', async () => {
  const study = new Study();
  const id = study.writer.write({ kind: 'ok', logName: 'main', smcl: false });
  const { workspace, project } = study.open();
  await workspace.readLogs();
  const heard = [];
  workspace.on('runs', (runs) => heard.push(...runs.map((run) => `${run.id} ${run.outcome}`)));
  study.remove('stata-mcp-log/main.log');
  await summariesNow(workspace, await selectRuns(workspace, 'outcome:ok'));
  expect([project.run(id).outcome, heard]).toEqual(['unknown', [`${id} unknown`]]);
});
