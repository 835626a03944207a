import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { openApp } from '../../e2e/commands/app.ts';
import { eventClient, stalledClient } from '../../e2e/commands/event-clients.ts';
import { FIXTURE } from '../../e2e/support/evidence.ts';
import { scratch } from '../../e2e/support/scratch.ts';
import { RunSummary } from '../../shared/api/runs.ts';
import { ServerStatus } from '../../shared/api/status.ts';
import { ProjectWriter } from '../demo/writer/project-writer.ts';
import { EventStreams } from './event-streams.ts';

const named = (events, name) => events.filter(({ event }) => event === name).map(({ data }) => data);

test('a client hears the status, a call beginning and ending, and a rewritten ledger', async () => {
  const project = scratch().path;
  const writer = new ProjectWriter(project);
  writer.write({ kind: 'ok' });
  const { listen, workspace } = await openApp([project]);
  const { events, response } = await eventClient(await listen());
  const latestRun = () => named(events, 'runs').at(-1)?.runs.at(-1);
  expect(response.headers['content-type']).toBe('text/event-stream');
  await expect.poll(() => events[0]?.event).toBe('status');
  expect(ServerStatus.parse(events[0].data).runs).toBe(1);

  const call = writer.begin({ kind: 'stata_error', rc: 111 });
  await workspace.refresh();
  await expect.poll(latestRun).toMatchObject({ run_id: call.runId, status: 'running' });
  call.end();
  await workspace.refresh();
  await expect.poll(latestRun).toMatchObject({ run_id: call.runId, status: 'completed', return_code: 111 });
  expect(RunSummary.parse(latestRun())).toEqual(latestRun());
  await expect.poll(() => named(events, 'status').at(-1).runs).toBe(2);

  expect(named(events, 'reset')).toEqual([]);
  writeFileSync(join(project, '.statamcp', 'audit', 'stata_do.jsonl'), '');
  await workspace.refresh();
  await expect.poll(() => named(events, 'reset')).toEqual([{}]);
});

test('no more than about a megabyte waits for a client that does not read', async () => {
  const { workspace } = await openApp([FIXTURE]);
  const stream = new EventStreams(workspace, () => ({})).open();
  let most = 0;
  for (let sent = 0; sent < 1000 && !stream.destroyed; sent++) {
    workspace.emit('runs', workspace.runs);
    most = Math.max(most, stream.writableLength + stream.readableLength);
  }
  expect(stream.destroyed).toBe(true);
  expect(most).toBeLessThan(1_200_000);
});

test('a stalled client loses its connection, and one that reads misses nothing', async () => {
  const { app, listen, workspace } = await openApp([FIXTURE]);
  const port = await listen();
  const connections = promisify(app.server.getConnections.bind(app.server));
  await stalledClient(port);
  const { events } = await eventClient(port);
  let sent = 0;
  while (sent < 5000 && (await connections()) === 2) {
    workspace.emit('runs', workspace.runs);
    sent++;
    while (named(events, 'runs').length < sent) await setImmediate();
  }
  expect(await connections()).toBe(1);
  expect(named(events, 'runs')).toHaveLength(sent);
});
