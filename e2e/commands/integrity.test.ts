import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../shared/base/time.ts';
import { Study } from '../support/study.ts';
import { openApp } from './app.ts';

test('in a large project, an answer dates what it did not look at, and an old log is looked at within a minute', async () => {
  const study = new Study();
  const { writer } = study;
  writer.write({ kind: 'ok', logName: 'oldest' });
  writer.batch(() => Array.from({ length: 1000 }, () => writer.write({ kind: 'help', traced: false })));
  const { get } = await openApp([study.path]);
  const check = async () => (await get('/api/integrity')).json();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());

  expect(await check()).toMatchObject({ older_files_as_of: null, projects: [{ groups: [] }] });
  study.remove('stata-mcp-log/oldest.log');
  study.remove('stata-mcp-log/oldest.smcl');
  expect(Date.parse((await check()).older_files_as_of)).toBe(Date.now());
  vi.setSystemTime(Date.now() + 2 * MINUTE);
  expect(await check()).toMatchObject({ older_files_as_of: null, projects: [{ groups: [{ code: 'log_missing' }] }] });
});
