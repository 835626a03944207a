import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IS_WINDOWS, Study } from '../../../e2e/support/study.ts';
import { withLog } from '../../queries/log/log.ts';

const opening = (using) => `capture log close\n${using}\nuse wages\nregress wage tenure\nlog close\n`;
const CODE = opening('log using "own.log", replace text');
const FAILS = { kind: 'stata_error', code: CODE, stopsAt: 'tenure', durationMs: 3000 };

function onWindows() {
  const study = new Study({ windowsPath: 'C:\\Users\\ana\\study' });
  mkdirSync(join(study.path, 'logs'), { recursive: true });
  return study;
}

function edit(study, change) {
  const path = join(study.path, 'own.log');
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

test.each([
  ['log using "own.log", replace text', 'own.log', 4],
  ['log using logs/own, replace', 'logs/own.smcl', 4],
  ['global logs "C:/Users/ana/study/logs"\nlog using "$logs/own.log", replace', 'logs/own.log', 5],
])('after %j, the stop is found in %s', async (using, path, line) => {
  const study = onWindows();
  const id = study.writer.write({ ...FAILS, code: opening(using) });
  const opened = study.open();
  expect(await opened.view(id)).toMatchObject({
    outcome: 'stata_error',
    stop: { code_lines: [line, line] },
    log: { inferred: true, own_log: path },
  });
  expect(withLog(opened.project, await opened.run(id), 'text', (_, name) => name)).toBe(path);
});

test('a do-file whose last command closes its own log has worked', async () => {
  const study = onWindows();
  const id = study.writer.write({ kind: 'ok', code: CODE });
  expect((await study.open().view(id)).outcome).toBe('ok');
});

test.each([
  ['is gone', (study) => rmSync(join(study.path, 'own.log'))],
  ['was opened on another day', (study) => edit(study, (log) => log.replace(/opened on: +\d+/, 'opened on:  28'))],
  ['is of other code', (study) => edit(study, (log) => log.replace('use wages', 'use prices'))],
])('a log that %s is not taken, and the closing line is named', async (_, change) => {
  const study = onWindows();
  const id = study.writer.write(FAILS);
  change(study);
  expect(await study.open().view(id)).toMatchObject({
    outcome: 'unknown',
    log: { state: 'closed', own_log: null, reached: { code_lines: [1, 1] } },
  });
});

test.skipIf(IS_WINDOWS)('a log is not read through a link that leaves the project', async () => {
  const study = onWindows();
  const id = study.writer.write(FAILS);
  const [inside, outside] = [join(study.path, 'own.log'), join(study.path, '..', 'own.log')];
  writeFileSync(outside, readFileSync(inside));
  rmSync(inside);
  symlinkSync(outside, inside);
  expect((await study.open().view(id)).log.state).toBe('closed');
});

test('a retry replaces the log, and only a watcher still knows the first outcome', async () => {
  const study = onWindows();
  const first = study.writer.write({ ...FAILS, at: Date.UTC(2026, 8, 1, 9) });
  const live = study.open();
  await live.workspace.readLogs();
  study.writer.write({ kind: 'ok', code: CODE, at: Date.UTC(2026, 8, 1, 9, 1) });
  expect(await live.view(first)).toMatchObject({ outcome: 'stata_error', log: { seen_earlier: 'overwritten' } });
  expect((await study.open().summaries()).map(({ outcome }) => outcome)).toEqual(['unknown', 'ok']);
});

test('runs that append to one log each get their own part of it', async () => {
  const study = onWindows();
  const code = CODE.replace('replace', 'append');
  let [last, sessions] = ['', ''];
  for (const [minute, call] of [FAILS, { kind: 'ok' }, FAILS].entries()) {
    last = study.writer.write({ ...call, code, at: Date.UTC(2026, 8, 1, 9, minute) });
    edit(study, (log) => sessions + log);
    sessions = readFileSync(join(study.path, 'own.log'), 'utf8');
  }
  const opened = study.open();
  expect((await opened.summaries()).map(({ outcome }) => outcome)).toEqual(['stata_error', 'ok', 'stata_error']);
  const lines = readFileSync(join(study.path, 'own.log'), 'utf8').split('\r\n');
  expect((await opened.view(last)).stop.line).toBe(lines.lastIndexOf('variable tenure not found') + 2);
});

test('it is followed while the run goes on', async () => {
  const study = onWindows();
  const call = study.writer.begin({ ...FAILS, at: Date.now() });
  const { project } = await study.watch();
  const seen = new Set();
  while (!call.ended) {
    await project.sweep();
    if (project.runs[0].log?.ownLog) seen.add(project.runs[0].status);
    call.step();
  }
  await project.sweep();
  expect([[...seen], project.runs[0].outcome]).toEqual([['running'], 'stata_error']);
});
