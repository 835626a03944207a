import { EventEmitter } from 'node:events';
import { renameSync } from 'node:fs';
import { watch } from 'chokidar';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { IS_WINDOWS, Study } from '../../e2e/support/study.ts';

vi.mock('chokidar', { spy: true });
afterEach(() => vi.mocked(watch).mockReset());

const tooManyWatches = () => Object.assign(new Error('No watches are left'), { code: 'ENOSPC' });
const silent = () => Object.assign(new EventEmitter(), { close: async () => {} });

function failing() {
  const watcher = silent();
  setImmediate(() => watcher.emit('error', tooManyWatches()));
  return Object.assign(watcher, { close: () => Promise.reject(tooManyWatches()) });
}

function throwing() {
  throw tooManyWatches();
}

test.each([
  ['works', null],
  ['stays silent', silent],
  ['reports an error', failing],
  ['cannot be started', throwing],
])('with a watcher that %s, new runs and a replaced root arrive by themselves', async (_, standIn) => {
  if (standIn) vi.mocked(watch).mockImplementation(standIn);
  const study = new Study();
  const { workspace } = await study.watch();
  const onError = vi.fn();
  onTestFinished(workspace.follow(onError));
  const listed = expect.poll(() => workspace.runs.map((run) => run.id));

  const first = study.writer.write({ kind: 'ok' });
  await listed.toEqual([first]);
  await expect.poll(() => vi.mocked(watch).mock.calls.length).toBe(1);
  const second = study.writer.write({ kind: 'blocked' });
  await listed.toEqual([first, second]);

  // Windows refuses to rename a folder above one that is being watched.
  if (IS_WINDOWS && !standIn) return;
  const other = new Study({ seed: 2 });
  const replacement = other.writer.write({ kind: 'help' });
  renameSync(study.file('.'), study.file('../old'));
  renameSync(other.file('.'), study.file('.'));
  await listed.toEqual([replacement]);
  expect(onError).not.toHaveBeenCalled();
});
