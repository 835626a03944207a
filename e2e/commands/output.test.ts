import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXTURE } from '../support/evidence.ts';
import { scratch } from '../support/scratch.ts';
import { IS_WINDOWS } from '../support/study.ts';
import { MAIN, run, TSX } from './command.ts';

/** Sends the signal as soon as the command begins to write a file, and holds that write up. */
const interruptedBy = (signal) => `
  import { WriteStream } from 'node:fs';
  WriteStream.prototype._write = WriteStream.prototype._writev = () => {
    setInterval(() => {}, 1000);
    process.kill(process.pid, '${signal}');
  };`;

const SCANNER_HOLDS_THE_FILE = `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const { renameSync } = fs;
  let refusals = 2;
  fs.renameSync = (...names) => {
    if (refusals-- > 0) throw Object.assign(new Error('held'), { code: 'EPERM', syscall: 'rename' });
    renameSync(...names);
  };
  syncBuiltinESMExports();`;

test.skipIf(IS_WINDOWS).each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s during an export leaves no file', async (signal) => {
  const cwd = scratch().path;
  const { code } = await run(['bundle', FIXTURE, '--output', 'a.zip'], { cwd, preload: interruptedBy(signal) });
  expect([code, readdirSync(cwd)]).toEqual([null, []]);
});

test('a rename that a virus scanner holds up is tried again', async () => {
  const cwd = scratch().path;
  const { code } = await run(['seal', FIXTURE, '--output', 'a.json'], { cwd, preload: SCANNER_HOLDS_THE_FILE });
  expect([code, readdirSync(cwd)]).toEqual([0, ['a.json']]);
});

test('runs --output writes what would have been printed', async () => {
  const cwd = scratch().path;
  expect(await run(['runs', FIXTURE, '--csv', '--output', 'a.csv'], { cwd })).toMatchObject({ code: 0, stdout: '' });
  expect(readFileSync(join(cwd, 'a.csv'), 'utf8')).toBe((await run(['runs', FIXTURE, '--csv'])).stdout);
});

test.skipIf(IS_WINDOWS)('a redirected file that takes only part of the rows is a failure', () => {
  const command = [process.execPath, '--import', TSX, MAIN, 'runs', FIXTURE, '--csv'];
  const limited = ['-c', 'trap "" XFSZ; ulimit -f 4; exec "$@" > a.csv', 'sh', ...command];
  const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
  const { status, stderr } = spawnSync('sh', limited, { cwd: scratch().path, env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('EFBIG')]);
});
