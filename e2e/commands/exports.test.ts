import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import { FIXTURE, fingerprint } from '../support/evidence.ts';
import { scratch } from '../support/scratch.ts';
import { IS_WINDOWS } from '../support/study.ts';
import { IS_BUILT, run } from './command.ts';
import { unzip } from './unzip.ts';

test('a bundle unzips anywhere and verifies, until one byte of it changes', async () => {
  const [project, cwd] = [scratch().copyOfFixture(), scratch().path];
  const before = fingerprint(project);
  const made = await run(['bundle', project, '--output', 'a.zip', '--query', 'rc:111', '--include', 'logs'], { cwd });
  expect(made).toEqual({ code: 0, stdout: '', stderr: expect.stringMatching(/^Wrote 2 runs .* unmasked/) });
  expect([readdirSync(cwd), fingerprint(project)]).toEqual([['a.zip'], before]);
  if (!IS_WINDOWS) expect(statSync(join(cwd, 'a.zip')).mode & 0o777).toBe(0o600);

  const folder = unzip(readFileSync(join(cwd, 'a.zip')), join(cwd, 'données reçues'));
  const stdout = expect.stringMatching(/^Valid: 0 errors, 0 warnings in \d+ records of 2 runs/);
  expect(await run(['verify', '.'], { cwd: folder })).toMatchObject({ code: 0, stdout });

  const log = join(folder, 'stata-mcp-log', 'tenure.log');
  writeFileSync(log, readFileSync(log, 'utf8').replace('4,812', '4,813'));
  const mismatch = expect.stringMatching(/^error +bundle_mismatch +stata-mcp-log\/tenure\.log/);
  expect(await run(['verify', folder])).toMatchObject({ code: 1, stdout: mismatch });
});

test('a file is replaced only with --force', async () => {
  const output = join(scratch().path, 'seal.json');
  writeFileSync(output, 'old');
  const stderr = expect.stringContaining('Add --force');
  expect(await run(['seal', FIXTURE, '--output', output])).toMatchObject({ code: 2, stderr });
  expect(readFileSync(output, 'utf8')).toBe('old');
  expect((await run(['seal', FIXTURE, '--output', output, '--force'])).code).toBe(0);
  expect(JSON.parse(readFileSync(output, 'utf8')).format).toBe('statamcp-dashboard-seal');
});

test.each([
  [['report', '--output', '.statamcp/a.html', '--force'], 2, /among the evidence/],
  [['bundle', '--output', 'a.zip', '--query', 'nothing-has-this'], 1, /nothing to export/],
  [['bundle', '--output', 'a.zip', '--include', 'data'], 2, /It takes logs/],
])('%j exits %i and writes nothing', async (args, code, message) => {
  const cwd = scratch().copyOfFixture();
  const before = fingerprint(cwd);
  expect(await run(args, { cwd })).toEqual({ code, stdout: '', stderr: expect.stringMatching(message) });
  expect(fingerprint(cwd)).toEqual(before);
});

test.skipIf(!IS_BUILT)('a report holds paths, code and logs only when its options ask for them', async () => {
  const cwd = scratch().path;
  const holds = async (output, ...options) => {
    expect((await run(['report', FIXTURE, '--output', output, ...options], { cwd })).code).toBe(0);
    const html = readFileSync(join(cwd, output), 'utf8');
    return ['/home/researcher', '"failing_line":4', 'Household wage survey'].map((text) => html.includes(text));
  };
  expect(await holds('plain.html')).toEqual([false, false, false]);
  expect(await holds('full.html', '--show-paths', '--include', 'code,logs')).toEqual([true, true, true]);
});

test.skipIf(!IS_BUILT)('--lang chooses the language of a report', async () => {
  const cwd = scratch().path;
  await run(['report', FIXTURE, '--output', 'a.html', '--query', 'rc:111', '--lang', 'zh'], { cwd });
  const report = readFileSync(join(cwd, 'a.html'), 'utf8');
  expect(report).toMatch(/<html lang="zh">.*<title>审计报告<\/title>.*"language":"zh"/s);
  expect(report).toContain('记录为已完成；然而，Stata 因 r(111) 中止');
  expect(report.match(/Audit report/)).toBeNull();
});

test('--lang chooses the language of a digest, which says that it was translated', async () => {
  const digest = async (...options) => (await run(['digest', FIXTURE, '--query', 'rc:111', ...options])).stdout;
  const chinese = await digest('--lang', 'zh');
  expect(chinese).toMatch(/^# Stata 简报：.*\n\n本简报涵盖与 `rc:111` 匹配的调用。共 2 次调用，/);
  expect(chinese).toMatch(/中文由模型翻译，如有疑义，以英文为准。\n$/);
  expect(chinese.replace(/`.*?`/g, 'X')).not.toMatch(/[a-z]+ [a-z]+|[。：] /);
  expect(await digest()).not.toMatch(/model-made|\p{Script=Han}/u);
});

test('a bundle warns of a credential before it is written', async () => {
  const cwd = scratch().path;
  new ProjectWriter(cwd).write({ kind: 'ok', code: 'set fredkey abc\n' });
  const stderr = expect.stringMatching(/^Warning: This bundle holds 1 password or token.*\nWrote 1 run/);
  expect(await run(['bundle', cwd, '--output', 'a.zip'], { cwd })).toMatchObject({ code: 0, stderr });
});
