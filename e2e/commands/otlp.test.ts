import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import { FIXTURE, idOf } from '../support/evidence.ts';
import { scratch } from '../support/scratch.ts';
import { IS_WINDOWS } from '../support/study.ts';
import { run, start } from './command.ts';
import { ONE_SPAN_REJECTED, otlpReceiver } from './otlp-receiver.ts';

const roots = ({ spans }) => spans.filter(({ parentId }) => !parentId).map(({ texts }) => texts);
const runIds = (receiver) => roots(receiver).map((texts) => texts['statamcp.run_id']);

test('it sends the runs that match, with the headers from the standard variables', async () => {
  const receiver = await otlpReceiver();
  const env = {
    OTEL_EXPORTER_OTLP_HEADERS: 'authorization=Bearer%20abc,x-team=all',
    OTEL_EXPORTER_OTLP_TRACES_HEADERS: 'x-team=labour',
  };
  const result = await run(['otlp', FIXTURE, '--endpoint', `${receiver.url}/own/path`, '--query', 'rc:111'], { env });
  expect(result).toEqual({ code: 0, stdout: '', stderr: 'Delivered 2 runs.\n' });
  expect(runIds(receiver)).toEqual([idOf('stata_r111'), idOf('standalone_r111')]);
  const [{ request }] = receiver.requests;
  expect(request.url).toBe('/own/path');
  expect(request.headers).toMatchObject({ authorization: 'Bearer abc', 'x-team': 'labour' });
});

test('a refusal exits 1, naming the runs and the cause', async () => {
  const receiver = await otlpReceiver();
  receiver.answer.status = 401;
  const { code, stderr } = await run(['otlp', FIXTURE, '--endpoint', receiver.url, '--query', 'rc:111']);
  const ids = `${idOf('stata_r111')} and ${idOf('standalone_r111')}`;
  expect(code).toBe(1);
  expect(stderr).toContain(`Not delivered: 2 runs (${ids}), because the backend answered 401`);
});

test('--follow sends each run once, when it is over, and owns up to one that was rejected', async () => {
  const [receiver, project] = [await otlpReceiver(), scratch().path];
  const writer = new ProjectWriter(project);
  const rejected = writer.write({ kind: 'blocked' });
  const call = writer.begin({ kind: 'ok', durationMs: 10 });
  receiver.answer.body = ONE_SPAN_REJECTED;
  const { child, output, finished } = start(['otlp', project, '--endpoint', receiver.url, '--follow']);
  await expect.poll(() => output.stderr).toContain(`Not delivered: 1 run (${rejected})`);

  receiver.answer.body = Buffer.alloc(0);
  call.end();
  await expect.poll(() => runIds(receiver)).toEqual([rejected, call.runId]);
  expect(roots(receiver)[1]).toMatchObject({ 'statamcp.outcome': 'ok', 'statamcp.span.basis': 'span' });

  if (IS_WINDOWS) return;
  child.kill('SIGINT');
  expect(await finished).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Delivered \d runs?\.\nNot delivered/),
  });
});

async function send450(firstAnswers, env) {
  const [receiver, project] = [await otlpReceiver(), scratch().path];
  const writer = new ProjectWriter(project);
  writer.batch(() => Array.from({ length: 450 }, () => writer.write({ kind: 'help', traced: false })));
  receiver.firstAnswers.push(...firstAnswers);
  return { ...receiver, ...(await run(['otlp', project, '--endpoint', receiver.url], { env })) };
}

const statusSaying = (message) => Buffer.concat([Buffer.from([0x08, 3, 0x12, message.length]), Buffer.from(message)]);
const JSON_TYPE = { 'content-type': 'application/json' };

test.each([
  ['a web page', { status: 200, headers: { 'content-type': 'text/html' }, body: '<html>' }, 1, 0, /no OTLP receiver/],
  ['another API', { status: 200, headers: JSON_TYPE, body: '{"ok":true}' }, 1, 0, /no OTLP receiver/],
  ['401', { status: 401, body: statusSaying('bad key') }, 1, 0, /450 runs .*401 Unauthorized \(bad key\)/],
  ['400', { status: 400, headers: JSON_TYPE, body: '{"message":"too old"}' }, 3, 250, /200 runs .*\(too old\)/],
  ['one rejected span', { status: 200, body: ONE_SPAN_REJECTED }, 3, 449, /up to 1 of 200 runs .*rejected 1 span/],
  ['a long Retry-After', { status: 503, headers: { 'retry-after': '3600' } }, 1, 0, /450 runs .*503/],
])('after %s, nothing is sent again, and only what arrived is counted', async (_, answer, requests, count, cause) => {
  const sent = await send450([answer]);
  expect([sent.code, sent.requests.length, sent.stderr.split('\n')[0]]).toEqual([
    1,
    requests,
    `Delivered ${count} runs.`,
  ]);
  expect(sent.stderr).toMatch(cause);
});

test('a request that is too large is halved, until a single run is to blame', async () => {
  const halved = await send450([{ status: 413 }, { status: 413 }]);
  expect([halved.stderr, new Set(runIds(halved)).size, runIds(halved).length]).toEqual([
    'Delivered 450 runs.\n',
    450,
    450,
  ]);
  const { stderr } = await send450(Array(9).fill({ status: 413 }));
  expect(stderr).toMatch(/^Delivered 449 runs.\nNot delivered: 1 run .*413/);
});

test('--follow sends at once a call whose server is dead', async () => {
  const [receiver, project] = [await otlpReceiver(), scratch().path];
  const writer = new ProjectWriter(project);
  writer.connect({ pid: spawnSync(process.execPath, ['--version']).pid, at: Date.now() - 60_000 });
  const killed = writer.write({ kind: 'killed' });
  start(['otlp', project, '--endpoint', receiver.url, '--follow']);
  await expect.poll(() => runIds(receiver)).toEqual([killed]);
});

test('a busy backend is tried again, no sooner than it asks', async () => {
  const { stderr, requests } = await send450([{ status: 429, headers: { 'retry-after': '1' } }, { status: 502 }]);
  expect([stderr, requests.length]).toEqual(['Delivered 450 runs.\n', 5]);
  expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(990);
});

test('the standard variables give the endpoint, the resource and the size of a request', async () => {
  const { url, requests } = await otlpReceiver();
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `${url}/lab`,
    OTEL_RESOURCE_ATTRIBUTES: 'team=labour%20economics',
    OTEL_BSP_MAX_EXPORT_BATCH_SIZE: '1',
  };
  expect((await run(['otlp', FIXTURE, '--query', 'rc:111'], { env })).code).toBe(0);
  expect(requests.map(({ request }) => request.url)).toEqual(['/lab/v1/traces', '/lab/v1/traces']);
  expect(requests[0].body.toString()).toContain('labour economics');
  expect(await run(['otlp', FIXTURE])).toMatchObject({ code: 2, stderr: expect.stringContaining('--endpoint') });
});
