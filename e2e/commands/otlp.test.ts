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
