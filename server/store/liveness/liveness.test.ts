import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Opened } from '../../../e2e/support/opened.ts';
import { unreapedProcess } from '../../../e2e/support/processes.ts';
import { IS_WINDOWS, Study } from '../../../e2e/support/study.ts';
import { DAY, MINUTE } from '../../../shared/base/time.ts';
import { DEAD_PID } from '../../demo/writer/server.ts';

/** This process plays servers that began long ago, and the disk may play a cluster's. */
const machine = vi.hoisted(() => ({ isShared: false }));
vi.mock('../../system/processes.ts', async (original) => {
  const { liveProcess } = await original();
  const startedAt = Date.now() - 24 * 60 * 60 * 1000;
  return {
    liveProcess: (id) => (id === process.pid ? { startedAt } : liveProcess(id)),
    isOnSharedDisk: () => machine.isShared,
  };
});
afterEach(() => {
  vi.restoreAllMocks();
  machine.isShared = false;
});

function begun({ pid = process.pid, ago = 0, ...call } = {}) {
  const study = new Study();
  study.writer.connect({ pid });
  const live = study.writer.begin({ kind: 'ok', logName: 'main', at: Date.now() - ago, ...call });
  return { study, live };
}

const statusIn = async (opened) => (await opened.summaries())[0].status;

async function sweeps({ project }, count = 1) {
  for (let sweep = 0; sweep < count; sweep++) await project.sweep();
  return project.runs[0].status;
}

function idleProcess() {
  const child = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  onTestFinished(() => void child.kill());
  return child;
}

function letPass(ms) {
  const later = Date.now() + ms;
  vi.spyOn(Date, 'now').mockReturnValue(later);
}

test.each([
  ['a live server, however long the silence', { ago: 600 * MINUTE }, 'running'],
  ['a dead server, however recent the records', { pid: DEAD_PID }, 'incomplete'],
  ['an id that has passed to a later process', { ago: 2 * DAY }, 'incomplete'],
  ['no id and a recent record', { traced: false, ago: MINUTE }, 'running'],
  ['no id and old records, in files that were written just now', { traced: false, ago: 6 * MINUTE }, 'incomplete'],
  ['no id and a time far in the future', { traced: false, ago: -DAY }, 'incomplete'],
  ['an id that addresses a group of processes', { pid: -1, ago: 6 * MINUTE }, 'incomplete'],
])('a run without an ending, with %s', async (_, options, status) => {
  expect(await statusIn(begun(options).study.open())).toBe(status);
});

test("another user's server is alive", async () => {
  vi.spyOn(process, 'kill').mockImplementation(() => {
    throw Object.assign(new Error('Not permitted'), { code: 'EPERM' });
  });
  expect(await statusIn(begun({ pid: DEAD_PID, ago: 60 * MINUTE }).study.open())).toBe('running');
});

test('an id means nothing in a copy of the evidence', async () => {
  const { study } = begun({ ago: 60 * MINUTE });
  const copy = join(study.path, '..', 'copy');
  cpSync(study.path, copy, { recursive: true });
  expect(await statusIn(new Opened(copy))).toBe('incomplete');
});

test('a closed root span means that the call is over, although its server lives', async () => {
  const { study, live } = begun();
  live.end();
  study.splice('audit/stata_do.jsonl', 2);
  expect(await statusIn(study.open())).toBe('incomplete');
});

test('a running call names its step, has no outcome and raises no issue, until it ends', async () => {
  const { study, live } = begun({ kind: 'stata_error' });
  const opened = study.open();
  expect(await opened.view(live.runId)).toMatchObject({
    sentence: 'Stata is running analysis.do.',
    open_step: 'stata_do.process_execution',
    outcome: null,
    limitations: [],
  });
  expect(await opened.issues()).toEqual([]);
  live.end();
  expect(await opened.view(live.runId)).toMatchObject({ status: 'completed', open_step: null, return_code: 111 });
});

test("a killed server's run turns incomplete by itself, and is announced", async () => {
  const server = idleProcess();
  const opened = begun({ pid: server.pid }).study.open();
  expect(await statusIn(opened)).toBe('running');
  const announced = [];
  opened.workspace.on('runs', (runs) => announced.push(...runs.map((run) => `${run.status} ${run.outcome}`)));
  onTestFinished(opened.workspace.follow(expect.unreachable));
  server.kill('SIGKILL');
  await once(server, 'exit');
  await expect.poll(() => announced).toEqual(['incomplete unknown']);
});

describe('with no process id', () => {
  test('a run turns incomplete after five silent minutes', async () => {
    const opened = await begun({ standalone: true }).study.watch();
    letPass(4 * MINUTE);
    expect(await sweeps(opened, 1)).toBe('running');
    letPass(2 * MINUTE);
    expect(await sweeps(opened, 1)).toBe('incomplete');
  });

  test('a log that is seen to grow brings an old run back to life, for a while', async () => {
    const { study } = begun({ standalone: true, ago: 60 * MINUTE });
    const opened = await study.watch();
    expect(await sweeps(opened, 8)).toBe('incomplete');
    study.append('stata-mcp-log/main.log', 'Iteration 9\n');
    expect(await sweeps(opened, 8)).toBe('running');
    letPass(6 * MINUTE);
    expect(await sweeps(opened, 1)).toBe('incomplete');
  });

  test('a log that is emptied has not grown', async () => {
    const { study } = begun({ standalone: true, ago: 60 * MINUTE });
    const opened = await study.watch();
    writeFileSync(study.file('stata-mcp-log/main.log'), '');
    expect(await sweeps(opened, 8)).toBe('incomplete');
  });
});

test('a real process that began after the call is not its server', async () => {
  expect(await statusIn(begun({ pid: idleProcess().pid, ago: MINUTE }).study.open())).toBe('incomplete');
});

test.skipIf(IS_WINDOWS)('a server that was killed and not reaped is dead', async () => {
  const pid = await unreapedProcess();
  const opened = await begun({ pid }).study.watch();
  expect(await sweeps(opened)).toBe('running');
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => sweeps(opened), { timeout: 10_000 }).toBe('incomplete');
});

test.each([{ kind: 'help' }, { kind: 'data_info', file: 'https://example.org/panel.csv' }])(
  'a server that is killed during $kind, before any do-file has run, is dead at once',
  async (call) => {
    const [server, study] = [idleProcess(), new Study()];
    study.writer.connect({ pid: server.pid, at: Date.now() });
    study.writer.begin(call);
    const opened = await study.watch();
    expect(await sweeps(opened)).toBe('running');
    server.kill('SIGKILL');
    await once(server, 'exit');
    expect([await sweeps(opened), await statusIn(study.open())]).toEqual(['incomplete', 'incomplete']);
  },
);

describe('a server on another machine, under the same path', () => {
  test('is running for as long as its log is seen to grow', async () => {
    const { study } = begun({ pid: DEAD_PID, ago: 60 * MINUTE });
    const opened = await study.watch();
    study.append('stata-mcp-log/main.log', 'Iteration 9\n');
    expect(await sweeps(opened)).toBe('running');
    expect(await opened.issues()).toEqual([]);
    letPass(6 * MINUTE);
    expect(await sweeps(opened)).toBe('incomplete');
  });

  test.each([
    [1, 'running'],
    [6, 'incomplete'],
  ])('is judged at first sight, on a shared disk, by a log written %i minutes ago', async (minutes, status) => {
    machine.isShared = true;
    const { study } = begun({ pid: DEAD_PID, ago: 60 * MINUTE });
    const writtenAt = new Date(Date.now() - minutes * MINUTE);
    utimesSync(study.file('stata-mcp-log/main.log'), writtenAt, writtenAt);
    expect(await statusIn(study.open())).toBe(status);
  });

  test('is not taken for a much older process here that has the same id', async () => {
    machine.isShared = true;
    const study = new Study();
    study.writer.connect({ at: Date.now() - 61 * MINUTE });
    study.writer.begin({ kind: 'ok', keepLog: false, at: Date.now() - 60 * MINUTE });
    expect(await statusIn(study.open())).toBe('incomplete');
  });
});

test('a sweep looks at only a few logs, however many calls have no ending', async () => {
  const study = new Study();
  for (let call = 0; call < 300; call++) study.writer.begin({ kind: 'ok', logName: `log-${call}`, smcl: false });
  const opened = await study.watch();
  const looks = vi.spyOn(opened.project.logs, 'sizeOf');
  expect(await sweeps(opened)).toBe('running');
  expect(looks.mock.calls.length).toBeLessThan(25);
});
