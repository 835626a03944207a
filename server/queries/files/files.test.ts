import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Study } from '../../../e2e/support/study.ts';
import { Files, FileView } from '../../../shared/api/files.ts';
import { HOUR } from '../../../shared/base/time.ts';
import { english } from '../../../shared/messages/english.ts';
import { openWorkspace } from '../../store/store.ts';
import { overviewFor } from '../insight/overview.ts';
import { dataAccessOf } from './data-access.ts';
import { fileViewOf } from './file-view.ts';
import { filesOf } from './files.ts';

const CLEAN = 'use data/raw.dta, clear\ndrop if age < 16\nsave data/clean.dta, replace\n';
const TABLE = 'use data/clean.dta, clear\nregress wage age\nesttab using out/table.tex, replace\n';

function pipeline(options?) {
  const study = new Study(options);
  study.writer.saveFile('data/raw.dta', 'raw');
  study.writer.write({ kind: 'ok', file: 'code/clean.do', code: CLEAN });
  const id = study.writer.write({ kind: 'ok', file: 'code/table.do', code: TABLE });
  return { study, id };
}

async function surveyed(path) {
  const { files, coverage } = Files.parse(await filesOf(openWorkspace([path]), english));
  return { files, coverage: coverage[0], states: Object.fromEntries(files.map((file) => [file.path, file.state])) };
}

const ALL_CURRENT = {
  'code/clean.do': 'current',
  'code/table.do': 'current',
  'data/clean.dta': 'current',
  'data/raw.dta': 'unknown',
  'out/table.tex': 'current',
};

test('a table is traced to the line that wrote it', async () => {
  const { study, id } = pipeline();
  const { files, states, coverage } = await surveyed(study.path);
  expect(states).toEqual(ALL_CURRENT);
  expect(files.at(-1)).toMatchObject({ kind: 'table', written_by: { path: 'code/table.do', run_id: id, line: 3 } });
  expect(coverage).toMatchObject({ on_disk: true, moved: false, unseen_do_files: 0, unresolved_paths: 0 });
});

test('an edit on disk makes what follows stale, and a new do-file has never run', async () => {
  const { study } = pipeline();
  study.writer.saveFile('code/clean.do', `${CLEAN}summarize\n`);
  study.writer.saveFile('code/new.do', '');
  const { files, states } = await surveyed(study.path);
  expect(states).toMatchObject({ 'code/clean.do': 'edited', 'code/new.do': 'never_run', 'out/table.tex': 'stale' });
  expect(files.flatMap(({ run_order, path }) => (run_order ? `${run_order} ${path}` : []))).toEqual([
    '1 code/clean.do',
    '2 code/table.do',
  ]);
});

test('times on disk count where the runs were recorded, and not in a copy', async () => {
  const { study } = pipeline();
  study.writer.saveFile('data/raw.dta', 'newer', study.writer.time + HOUR);
  expect((await surveyed(study.path)).states['code/clean.do']).toBe('stale');
  const copy = join(study.path, '..', 'copy');
  cpSync(study.path, copy, { recursive: true });
  expect(await surveyed(copy)).toMatchObject({ states: ALL_CURRENT, coverage: { moved: true } });
});

test('evidence from Windows finds its files here, in whatever case they were named', async () => {
  const { study } = pipeline({ windowsPath: 'C:\\Users\\ana\\study' });
  const log = '. use "C:\\Users\\ana\\study\\DATA\\Clean.dta", clear\n\n. \nend of do-file\n';
  const code = 'use "C:\\Users\\ana\\study\\DATA\\Clean.dta", clear\n';
  study.writer.write({ kind: 'ok', file: 'code/look.do', code, log });
  expect((await surveyed(study.path)).states).toEqual({ ...ALL_CURRENT, 'code/look.do': 'current' });
});

test('a path behind a macro of unknown value is counted, and is no file', async () => {
  const study = new Study();
  const code = 'use "$data/x.dta", clear\n';
  study.writer.write({ kind: 'ok', file: 'a.do', code, log: `. ${code}\n. \nend of do-file\n` });
  const { states, coverage } = await surveyed(study.path);
  expect([states, coverage.unresolved_paths]).toEqual([{ 'a.do': 'current' }, 1]);
});

test('a change on disk is announced without any run', async () => {
  const { study } = pipeline();
  const { workspace } = study.open();
  await filesOf(workspace, english);
  const heard = vi.fn();
  workspace.on('files', heard);
  const stop = workspace.follow(expect.unreachable);
  rmSync(join(study.path, 'out/table.tex'));
  await vi.waitFor(() => expect(heard).toHaveBeenCalled(), 20_000).finally(stop);
  expect((await filesOf(workspace, english)).files.at(-1)).toMatchObject({ path: 'out/table.tex', state: 'gone' });
}, 30_000);

test("a file's page has its readers and history, and opens only outputs and do-files", async () => {
  const { study, id } = pipeline();
  writeFileSync(join(study.path, 'notes.txt'), 'private');
  const { project, workspace } = study.open();
  await workspace.ready;
  const view = async (path) => FileView.parse(await fileViewOf(project, path, english));
  expect(await view('data/clean.dta')).toMatchObject({
    readers: [{ path: 'code/table.do' }],
    history: [
      { access: 'read', line: 1, run: { run_id: id } },
      { access: 'write', line: 3 },
    ],
    preview: null,
  });
  expect((await view('out/table.tex')).preview.kind).toBe('text');
  await expect(view('notes.txt')).rejects.toMatchObject({ kind: 'absent' });
});

test('projects are kept apart, in the rankings and in what they read and wrote', async () => {
  const [{ study }, other] = [pipeline(), pipeline({ seed: 2 }).study];
  const code = 'use /secure/tax.dta, clear\nsave /home/mine/extract.dta\n';
  const log =
    '. use /secure/tax.dta, clear\n\n. save /home/mine/extract.dta\nfile /home/mine/extract.dta saved\n\n. \nend of do-file\n';
  other.writer.write({ kind: 'ok', file: 'leak.do', code, log });
  const workspace = openWorkspace([study.path, other.path]);
  const { slowest } = await overviewFor(workspace, 'file:clean.do');
  expect(slowest.map(({ project, runs }) => `${project} ${runs}`).sort()).toEqual(['study 1', 'study-2 1']);
  const [first, second] = (await dataAccessOf(workspace, '')).projects;
  expect(first).toMatchObject({ read: { total: 2 }, wrote_outside: { total: 0 } });
  expect(second.read.files[0]).toMatchObject({ path: '/secure/tax.dta', outside: true, runs: 1 });
  expect(second.wrote_outside.files).toMatchObject([{ path: '/home/mine/extract.dta' }]);
});
