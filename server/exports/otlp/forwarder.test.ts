import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { otlpReceiver } from '../../../e2e/commands/otlp-receiver.ts';
import { FIXTURE, idOf, RECORDED_RUNS } from '../../../e2e/support/evidence.ts';
import { scratch } from '../../../e2e/support/scratch.ts';
import { VtCodeWriter } from '../../demo/writer/vtcode-writer.ts';
import { openWorkspace } from '../../store/store.ts';
import { Backend } from './backend.ts';
import { Forwarder } from './forwarder.ts';

async function send(path) {
  const receiver = await otlpReceiver();
  const workspace = openWorkspace([path]);
  await workspace.ready;
  const deliveries = [];
  for await (const delivery of new Forwarder(workspace, new Backend(receiver.url)).send(workspace.runs))
    deliveries.push(delivery);
  const rootOf = (scenario) =>
    receiver.spans.find(({ texts }) => texts['statamcp.status'] && texts['statamcp.run_id'] === idOf(scenario));
  return { ...receiver, deliveries, rootOf };
}

function recordedSpans() {
  return ['', '.1', '.2']
    .flatMap((age) => readFileSync(join(FIXTURE, `.statamcp/debug/traces.jsonl${age}`), 'utf8').split('\n'))
    .filter((line) => line.includes('statamcp.run_id'))
    .map((line) => JSON.parse(line.replace(/(?<=_nano":)\d+/g, '"$&"')));
}

test('recorded spans keep their ids, parents and exact nanoseconds', async () => {
  const { spans, requests } = await send(FIXTURE);
  expect(requests.map(({ request }) => request.url)).toEqual(['/v1/traces']);
  expect(recordedSpans().length).toBeGreaterThan(100);
  for (const recorded of recordedSpans()) {
    expect(spans.find(({ spanId }) => spanId === recorded.span_id)).toMatchObject({
      name: recorded.name,
      traceId: recorded.trace_id,
      parentId: recorded.parent_span_id ?? '',
      start: BigInt(recorded.start_time_unix_nano),
      end: BigInt(recorded.end_time_unix_nano),
    });
  }
});

test('each run is one trace with one root, and no span lacks its parent', async () => {
  const { spans } = await send(FIXTURE);
  const ids = new Set(spans.map(({ traceId, spanId }) => traceId + spanId));
  expect(ids.size).toBe(spans.length);
  expect(new Set(spans.map(({ traceId }) => traceId)).size).toBe(RECORDED_RUNS.length);
  expect(spans.filter(({ parentId }) => !parentId)).toHaveLength(RECORDED_RUNS.length);
  expect(spans.filter(({ traceId, parentId }) => parentId && !ids.has(traceId + parentId))).toEqual([]);
  expect(spans.filter(({ start, end }) => end < start)).toEqual([]);
});

test('a root says what the evidence shows, and carries its decisions as events', async () => {
  const { rootOf } = await send(FIXTURE);
  expect(rootOf('completed').isError).toBe(false);
  expect(rootOf('stata_r111')).toMatchObject({ isError: true, texts: { 'statamcp.outcome': 'stata_error' } });
  const { events, start, end } = rootOf('block_package_management');
  expect(events).toMatchObject([
    { name: 'statamcp.security_decision', texts: { decision: 'blocked', risk_type: 'package_management' } },
  ]);
  expect(events[0].time).toSatisfy((time) => start <= time && time <= end);
});

test('a root that was never recorded is made up, the same from any copy', async () => {
  const [first, second] = [await send(FIXTURE), await send(scratch().copyOfFixture('copy'))];
  for (const scenario of ['standalone_completed', 'sigkill']) {
    expect(first.rootOf(scenario).texts['statamcp.span.basis']).toBe('ledger');
    expect(second.rootOf(scenario)).toEqual(first.rootOf(scenario));
  }
  expect(first.rootOf('standalone_completed').start).toBe(
    BigInt(Date.parse('2027-01-02T17:33:03Z')) * 1_000_000n + 463_533_000n,
  );
});

test('no absolute path, login, Stata message or result summary is sent', async () => {
  const file = join(scratch().path, 'tools.jsonl');
  const reason = 'refused /srv/secret/a.dta from ftp://ada:secret@host/a?secret';
  new VtCodeWriter(file).write({ tool: 'shell', at: 1e12, status: 'blocked', reason, result: 'secret' });
  const [fixture, vtCode] = [await send(FIXTURE), await send(file)];
  expect(fixture.rootOf('block_path_boundary').texts['statamcp.source']).toBe('…/replication.do');
  expect(vtCode.spans[0].texts['statamcp.error']).toBe('refused …/a.dta from ftp://host/a');
  for (const { body } of [...fixture.requests, ...vtCode.requests])
    expect(body.toString()).not.toMatch(/researcher|secret|tenure not found/);
});

test('of a shell command only the program is sent, and of a search nothing', async () => {
  const file = join(scratch().path, 'tools.jsonl');
  const command = 'PGPASSWORD=secret psql -c "select secret"';
  const writer = new VtCodeWriter(file);
  writer.write({ tool: 'shell', at: 1e12, args: { command }, status: 'blocked', reason: `${command} is denied` });
  writer.write({ tool: 'shell', at: 1.1e12, args: { command: ['curl', '-u', 'ana:secret'] } });
  writer.write({ tool: 'grep', at: 1.2e12, args: { pattern: 'secret' } });
  const { spans, requests } = await send(file);
  expect(spans.map(({ texts }) => texts['statamcp.source'])).toEqual(['psql', 'curl', '[left out]']);
  expect(requests[0].body.toString()).not.toContain('secret');
});

test('an attribute that is not listed stays behind', async () => {
  const project = scratch().copyOfFixture();
  const traces = join(project, '.statamcp/debug/traces.jsonl');
  writeFileSync(traces, readFileSync(traces, 'utf8').replaceAll('"attributes":{', '"attributes":{"new":"secret",'));
  expect((await send(project)).requests[0].body.toString()).not.toMatch(/secret|source_ref/);
});

test('a run whose records have gone is not counted as delivered', async () => {
  const [receiver, project] = [await otlpReceiver(), scratch().copyOfFixture()];
  const workspace = openWorkspace([project]);
  await workspace.ready;
  const runs = workspace.runs.filter(({ tool }) => tool === 'help');
  rmSync(join(project, '.statamcp/audit/help.jsonl'));
  const { value } = await new Forwarder(workspace, new Backend(receiver.url)).send(runs).next();
  expect([value.runs.length, value.delivered, value.cause]).toEqual([
    runs.length,
    0,
    'their records are no longer on disk',
  ]);
});
