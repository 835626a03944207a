import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import type { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import { PROJECT, test, USER } from './windows.ts';

const crlf = (...lines: string[]): string => lines.map((line) => `${line}\r\n`).join('');

function writeStudy(writer: ProjectWriter, path: string) {
  const clean = crlf('use "数据\\原始 调查.dta", clear', 'drop if age < 16', `save "${path}\\数据\\样本.dta", replace`);
  const model = ['use "数据\\样本.dta", clear', 'regress ln_wage school', 'esttab using "结果\\表 1.tex", replace'];
  const ownLog = ['capture log close', 'log using "稳健性.log", replace text', 'regress ln_wage tenure', 'log close'];
  writer.saveFile('数据/原始 调查.dta', '');
  return {
    cleaned: writer.write({ kind: 'ok', file: '代码/01 清理.do', code: clean }),
    estimated: writer.write({ kind: 'ok', file: '代码/02 回归.do', code: crlf(...model) }),
    failed: writer.write({ kind: 'stata_error', file: '代码/03 稳健性.do', code: crlf(...ownLog), stopsAt: 'tenure' }),
    blocked: writer.write({ kind: 'blocked', file: '代码/删除.do', code: crlf('erase a.dta') }),
  };
}

test('it is Windows that runs these', async ({ windows }) => {
  expect(await windows.startNode('--print', 'process.platform').firstLine()).toBe('win32');
  expect(windows.path).toMatch(/^[A-Z]:\\.*\\李 明\\工资 研究$/);
});

test('runs and show read the project, however its path is spelt', async ({ windows }) => {
  const { path, writer } = windows;
  const ids = writeStudy(writer, path);
  const lowerDrive = path.replace(/^./, (drive) => drive.toLowerCase());
  for (const spelling of [path, lowerDrive, `${path}\\`, path.replaceAll('\\', '/'), `.\\${PROJECT}\\.statamcp`]) {
    expect(await windows.json('runs', spelling), spelling).toMatchObject([
      { run_id: ids.blocked, status: 'blocked', project: PROJECT },
      { run_id: ids.failed, outcome: 'stata_error', return_code: 111 },
      { run_id: ids.estimated, outcome: 'ok', notices: [] },
      { run_id: ids.cleaned, outcome: 'ok', notices: [] },
    ]);
  }
  expect(await windows.json('runs', path, '--query', 'file:"代码/02 回归.do"')).toMatchObject([
    { run_id: ids.estimated },
  ]);
  expect(await windows.run('runs', path, '--csv')).toContain('01 清理.do');
  const view = JSON.parse(await windows.run('show', ids.failed, path, '--json'));
  expect(view).toMatchObject({ stata_message: 'variable tenure not found', stop: { code_lines: [3, 3] } });
});

test('a seal holds until a ledger is edited', async ({ windows }) => {
  const { path, project, writer } = windows;
  writeStudy(writer, path);
  await windows.run('seal', path, '--output', '封 条.json');
  writer.write({ kind: 'help' });
  expect(await windows.json('verify', path, '--seal', '封 条.json')).toMatchObject([{ valid: true, issues: [] }]);

  const ledger = join(project, '.statamcp', 'audit', 'stata_do.jsonl');
  writeFileSync(ledger, readFileSync(ledger, 'utf8').replace('example-client', 'another-client'));
  const edited = await windows.start('verify', path, '--seal', '封 条.json', '--json').finished;
  expect(edited).toMatchObject({ code: 1, stdout: expect.stringContaining('ledger_rewritten') });
});

test('a report names no user, a bundle verifies, and neither may be written among the evidence', async ({
  windows,
}) => {
  const { path, home, writer } = windows;
  writeStudy(writer, path);
  await windows.run('report', path, '--include', 'code,logs,results', '--output', '报 告.html');
  const report = readFileSync(join(home, '报 告.html'), 'utf8');
  expect(report).toContain('02 回归.do');
  expect(report).not.toContain(USER);

  await windows.run('bundle', path, '--include', 'logs', '--output', '证 据.zip');
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(home, '证 据.zip'))))) {
    expect(name).not.toContain('\\');
    mkdirSync(dirname(join(home, '解压', name)), { recursive: true });
    writeFileSync(join(home, '解压', name), bytes);
  }
  expect(await windows.json('verify', '解压')).toMatchObject([{ valid: true }]);

  const inside = await windows.start('seal', path, '--output', `${path.toLowerCase()}\\.STATAMCP\\seal.json`).finished;
  expect(inside.code).toBe(2);
});

test('estimates, files and the digest follow paths with backslashes', async ({ windows }) => {
  const { path, project, writer } = windows;
  const ids = writeStudy(writer, path);
  expect(await windows.json('estimates', path)).toMatchObject([
    { run_id: ids.estimated, depvar: 'ln_wage', coefficients: [{ name: 'school' }, { name: '_cons' }] },
  ]);

  const states = async (spelling: string) =>
    Object.fromEntries((await windows.json('files', spelling)).map((file) => [file.path, file.state]));
  const before = {
    '代码/01 清理.do': 'current',
    '代码/02 回归.do': 'current',
    '代码/03 稳健性.do': 'failing',
    '数据/原始 调查.dta': 'unknown',
    '数据/样本.dta': 'current',
    '结果/表 1.tex': 'current',
  };
  expect(await states(path)).toMatchObject(before);

  appendFileSync(join(project, '代码', '01 清理.do'), crlf('compress'));
  appendFileSync(join(project, '结果', '表 1.tex'), crlf('% by hand'));
  const changed = {
    '代码/01 清理.do': 'edited',
    '数据/样本.dta': 'stale',
    '代码/02 回归.do': 'stale',
    '结果/表 1.tex': 'edited',
  };
  for (const spelling of [path, path.toLowerCase()])
    expect(await states(spelling), spelling).toMatchObject({ ...before, ...changed });

  expect(await windows.run('digest', path)).toMatch(/03 稳健性\.do.*variable tenure not found/s);
});
