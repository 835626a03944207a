import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { openApp } from '../commands/app.ts';
import { TSX } from '../commands/command.ts';
import { eventClient, stalledClient } from '../commands/event-clients.ts';
import { scratch } from '../support/scratch.ts';

// Each writes up to 20 calls a second, of 18 records on average: over 1,000 records a second in all.
const WRITERS = ['0', '1', '2', '3'];
const CALLS_EACH = 100;

const states = (runs) => runs.map(({ run_id, status, outcome }) => `${run_id} ${status} ${outcome}`).sort();

async function write(project, seed) {
  const args = ['--import', TSX, join(import.meta.dirname, 'soak-writer.ts'), project, seed, `${CALLS_EACH}`];
  return (await promisify(execFile)(process.execPath, args)).stdout.trim().split('\n');
}

test('with several writers, rotation, and clients that stall and reconnect, no run is lost or doubled', async () => {
  const project = scratch().path;
  const { get, listen, workspace, onError } = await openApp([project]);
  onTestFinished(workspace.follow(onError));
  const list = async () => (await get('/api/runs?limit=1000')).json().runs;
  const port = await listen();
  await stalledClient(port);

  /** Does as the page does: fetches the list on connecting and after a reset, and applies the events on top. */
  async function connect() {
    const { events, response } = await eventClient(port);
    const known = new Map();
    const learn = (runs) => runs.map((run) => known.set(run.run_id, run));
    learn(await list());
    const catchUp = async () => {
      for (const { event, data } of events.splice(0)) {
        if (event === 'reset') known.clear();
        if (event !== 'status') learn(data.runs ?? (await list()));
      }
      return states([...known.values()]);
    };
    return { catchUp, response };
  }

  const steady = await connect();
  let fickle = await connect();
  const writing = Promise.all(WRITERS.map((seed) => write(project, seed)));
  while (!(await Promise.race([writing, setTimeout(150)]))) {
    await steady.catchUp();
    const ids = (await list()).map(({ run_id }) => run_id);
    expect(new Set(ids).size).toBe(ids.length);
    fickle.response.destroy();
    fickle = await connect();
  }

  const atRest = (await (await openApp([project])).get('/api/runs?limit=1000')).json().runs;
  expect(existsSync(join(project, '.statamcp', 'debug', 'traces.jsonl.3'))).toBe(true);
  expect(atRest.map(({ run_id }) => run_id).sort()).toEqual((await writing).flat().sort());
  expect(atRest).toHaveLength(WRITERS.length * CALLS_EACH);
  await expect.poll(async () => states(await list())).toEqual(states(atRest));
  for (const client of [steady, fickle]) await expect.poll(client.catchUp).toEqual(states(atRest));
  expect((await get('/api/integrity')).json().projects).toMatchObject([{ valid: true, groups: [] }]);
});
