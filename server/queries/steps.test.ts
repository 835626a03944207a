import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Study } from '../../e2e/support/study.ts';
import { runningCalls } from './running.ts';
import { stepsOf } from './steps.ts';

const LOG = 'stata-mcp-log/main.log';

async function stepsFor(code, log) {
  const study = new Study();
  const id = study.writer.write({ kind: 'ok', logName: 'main', code, log });
  const opened = study.open();
  return { study, ...(await stepsOf(opened.project, await opened.run(id))) };
}

test('steps have their lines, their errors and the times that Stata printed', async () => {
  const log = [
    '. set rmsg on\nr; t=0.00 09:00:00\n',
    '. do inner\n\n. count\n  7\nr; t=0.25 09:00:00\n\n. \nend of do-file\nr; t=0.30 09:00:00\n',
    '. sum x\nno x\nr(111); t=0.10 09:00:00\n\nend of do-file\nr(111); t=0.50 09:00:00\n',
  ].join('\n');
  const { study, steps, start_offset } = await stepsFor('set rmsg on\ndo inner\nsum x\n', log);
  expect(steps).toMatchObject([
    { command: 'set rmsg on', code_lines: [1, 1], duration_ms: 0, timing: 'rmsg' },
    { command: 'do inner', duration_ms: 300 },
    { command: 'count', depth: 1, code_lines: [2, 2], duration_ms: 250, start_ms: steps[1].start_ms },
    {
      command: 'sum x',
      duration_ms: 100,
      start_ms: steps[1].start_ms + 300,
      error: { return_code: 111, stopped: true },
    },
  ]);
  expect(study.read(LOG).slice(start_offset)).toMatch(/^\. +do /);
});

test('a log of very many steps lists some, and its error', async () => {
  const code = `${'count\n'.repeat(6000)}sum x\n`;
  const { steps, total } = await stepsFor(
    code,
    `${'. count\n\n'.repeat(6000)}. sum x\nno x\nr(111);\n\nend of do-file\n`,
  );
  expect([steps.length, total, steps.at(-1).code_lines]).toEqual([5001, 6001, [6001, 6001]]);
});

test('a running log is followed line by line, with the times at which it was seen to grow', async () => {
  const study = new Study();
  const at = Date.now();
  const code = 'use a\n\nbootstrap: reg y\nforv i = 1/9 {\n  list\n}\n';
  const { runId } = study.writer.begin({ kind: 'ok', logName: 'main', smcl: false, code, log: '', at });
  const { workspace, project } = await study.watch();
  const grow = async (text, seconds) => {
    study.append(LOG, text);
    utimesSync(study.file(LOG), at / 1000 + seconds, at / 1000 + seconds);
    await project.sweep();
    return runningCalls(workspace).calls[0].log;
  };
  await grow('. use a\n', 1);
  expect(await grow('\n. \n. bootstrap: reg y\n', 3)).toMatchObject({ code_line: 3, code_line_count: 6 });
  const loop = `\n. forv i = 1/9 {\n  2.   list\n  3. }\n${'  1. | 5 |\n'.repeat(9000)}`;
  expect(await grow(loop, 10)).toMatchObject({ code_line: 4, command: 'forv i = 1/9 {' });

  const { steps, running_code_lines, complete } = await stepsOf(project, project.run(runId));
  const seconds = (ms) => ms && Math.round(ms / 1000);
  expect(steps.map((step) => [step.timing, seconds(step.start_ms), seconds(step.duration_ms)])).toEqual([
    ['watched', 1, 2],
    ['watched', 3, 7],
    ['watched', 10, null],
  ]);
  expect([running_code_lines, complete]).toEqual([[4, 6], false]);
});
