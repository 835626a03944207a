import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { unreapedProcess } from '../../e2e/support/processes.ts';
import { IS_WINDOWS } from '../../e2e/support/study.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../shared/base/time.ts';
import { fromPs, liveProcess } from './processes.ts';

test('a process is alive from its start until it exits', async () => {
  const before = Date.now();
  const child = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  const after = Date.now();
  onTestFinished(() => void child.kill());
  const { startedAt } = liveProcess(child.pid);
  expect(startedAt).toBeGreaterThan(before - 2 * SECOND);
  expect(startedAt).toBeLessThan(after + 2 * SECOND);
  child.kill();
  await once(child, 'exit');
  expect(liveProcess(child.pid)).toBeNull();
});

test.skipIf(IS_WINDOWS)('a process that was not reaped is dead, although its id is in use', async () => {
  const pid = await unreapedProcess();
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => liveProcess(pid), { timeout: 10 * SECOND }).toBeNull();
  expect(process.kill(pid, 0)).toBe(true);
});

test.each([
  ['Ss      00:07\n', 7 * SECOND],
  ['R+ 03:04:05\n', 3 * HOUR + 4 * MINUTE + 5 * SECOND],
  ['S  12-03:04:05\n', 12 * DAY + 3 * HOUR + 4 * MINUTE + 5 * SECOND],
])('ps answers %j', (answer, age) => {
  expect(Math.abs(Date.now() - fromPs(answer).startedAt - age)).toBeLessThan(SECOND);
});

test('ps marks a zombie with Z', () => {
  expect(fromPs('Z+   00:07\n')).toBeNull();
});
