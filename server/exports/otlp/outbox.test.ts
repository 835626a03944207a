import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../shared/base/time.ts';
import { NO_RECORD } from '../../../shared/model/run.ts';
import { Outbox } from './outbox.ts';

const NOW = 10 * MINUTE;
const LATER = NOW + MINUTE;
const UNENDED = { end: NO_RECORD, durationMs: null };
const run = (id, fields) => ({
  id,
  project: 'study',
  status: 'completed',
  startedAt: 0,
  durationMs: 5,
  end: 1,
  ...fields,
});

test('a run that has only just ended waits for its root span, and a running one for its ending', () => {
  const [old, fresh] = [run('old'), run('fresh', { startedAt: NOW - 5 })];
  const outbox = new Outbox(() => false);
  outbox.add([old, fresh, run('going', { status: 'running', ...UNENDED })], NOW);
  expect(outbox.takeDue(NOW)).toEqual([old]);
  outbox.add([old], NOW);
  expect(outbox.takeDue(LATER)).toEqual([fresh]);
});

test('a run that has gone quiet is sent with its real ending, and without one only after a day', () => {
  const [slow, lost] = ['slow', 'lost'].map((id) => run(id, { status: 'incomplete', ...UNENDED }));
  const outbox = new Outbox(() => false);
  outbox.add([slow, lost], NOW);
  expect(outbox.takeDue(LATER)).toEqual([]);
  outbox.add([run('slow')], LATER);
  expect([outbox.takeDue(LATER), outbox.takeDue(DAY)]).toEqual([[run('slow')], [lost]]);

  outbox.add([lost], DAY);
  expect(outbox.takeDue(DAY)).toEqual([]);
  outbox.add([run('lost')], DAY);
  expect(outbox.takeDue(DAY)).toEqual([run('lost')]);
});
