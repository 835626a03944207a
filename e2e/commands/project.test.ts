import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import { scratch } from '../support/scratch.ts';
import { jsonLines, run } from './command.ts';

function lab() {
  const { path } = scratch();
  new ProjectWriter(join(path, 'ana', 'thesis')).write({ kind: 'ok', file: 'main.do', code: 'clear\n' });
  new ProjectWriter(join(path, 'bo', 'thesis'), { seed: 2 }).write({
    kind: 'stata_error',
    file: 'main.do',
    code: 'x\n',
  });
  return path;
}

test('files gives a line a file, for each project in a folder', async () => {
  const path = lab();
  const [json, csv, table] = await Promise.all(
    [['--json'], ['--csv'], []].map((form) => run(['files', path, ...form])),
  );
  expect(jsonLines(json.stdout)).toMatchObject([
    { project: 'ana/thesis', path: 'main.do', state: 'current', run_order: null },
    { project: 'bo/thesis', path: 'main.do', state: 'failing', run_order: 1 },
  ]);
  expect(csv.stdout).toMatch(/^\ufeffproject,path,state,.*\r\nana\/thesis,main\.do,current,/);
  expect(table.stdout).toMatch(/1\. +Failing +bo\/thesis +main\.do/);
  expect(table.stderr).toContain('Only work done through the server is seen.');
});

test('digest names the project of each do-file, and keeps to the one asked for', async () => {
  const path = lab();
  const [both, one] = await Promise.all(
    ['', 'project:ana/thesis'].map((query) => run(['digest', path, '--query', query])),
  );
  expect(both.stdout).toContain('## Still failing\n- `main.do` in `bo/thesis`');
  expect([one.code, one.stdout]).toEqual([0, expect.not.stringContaining('bo/thesis')]);
});

test('a command for one project refuses a folder of several', async () => {
  const path = lab();
  const { code, stderr } = await run(['seal', path, '--output', join(scratch().path, 'seal.json')]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('holds 2 projects')]);
});
