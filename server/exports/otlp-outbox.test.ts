import { expect, test } from 'vitest';
import { Outbox } from './otlp-outbox.ts';

const NOW = 1_000_000;
const LATER = NOW + 60_000;
const run = (id, fields) => ({ id, project: 'study', status: 'completed', startedAt: 0, durationMs: 5, ...fields });

test('a run that has only just ended waits for its root span, and a running one for its ending', () => {
  const [old, fresh] = [run('old'), run('fresh', { startedAt: NOW - 5 })];
  const outbox = new Outbox();
  outbox.add([old, fresh, run('going', { status: 'running' })], NOW);
  expect([outbox.due(NOW), outbox.due(LATER)]).toEqual([[old], [old, fresh]]);
});

test('only what did not reach the backend is tried again, after a pause', () => {
  const runs = ['delivered', 'rejected', 'unlucky'].map((id) => run(id));
  const outbox = new Outbox();
  outbox.add(runs, NOW);
  outbox.settle(runs, { delivered: 1, undelivered: runs.slice(1), rejected: 1, cause: 'rejected' }, NOW);
  expect(outbox.due(NOW)).toEqual([runs[2]]);

  outbox.settle([runs[2]], { delivered: 0, undelivered: [runs[2]], rejected: 0, cause: 'refused' }, NOW);
  outbox.add(runs, NOW);
  expect([outbox.due(NOW + 1), outbox.due(LATER)]).toEqual([[], [runs[2]]]);
  expect([outbox.delivered, outbox.undelivered]).toEqual([1, runs.slice(1)]);
});
