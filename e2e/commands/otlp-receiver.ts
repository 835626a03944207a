import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: Buffer | string;
}

/** An OTLP/HTTP receiver on loopback. It keeps the spans of every request that it answers with 200. */
export async function otlpReceiver() {
  const receiver = {
    url: '',
    answer: { status: 200, body: Buffer.alloc(0) } as Answer,
    /** Answers to give first, one for each request. */
    firstAnswers: [] as Answer[],
    requests: [] as { request: IncomingMessage; body: Buffer; at: number }[],
    spans: [] as ReturnType<typeof readSpan>[],
  };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    receiver.requests.push({ request, body, at: Date.now() });
    const { status, headers, body: reply } = receiver.firstAnswers.shift() ?? receiver.answer;
    const spans = fields(body, 1).flatMap((resource) => fields(resource, 2).flatMap((scope) => fields(scope, 2)));
    if (status === 200) receiver.spans.push(...spans.map(readSpan));
    response.writeHead(status, { 'content-type': 'application/x-protobuf', ...headers }).end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return receiver;
}

/** A response that accepts the request but says that one span in it was rejected. */
export const ONE_SPAN_REJECTED = Buffer.from([0x0a, 0x02, 0x08, 0x01]);

// The field numbers are those of OpenTelemetry's trace.proto.
function readSpan(span: Buffer) {
  return {
    traceId: field(span, 1).toString('hex'),
    spanId: field(span, 2).toString('hex'),
    parentId: field(span, 4).toString('hex'),
    name: field(span, 5).toString(),
    start: field(span, 7).readBigUInt64LE(),
    end: field(span, 8).readBigUInt64LE(),
    texts: textAttributes(span, 9),
    events: fields(span, 11).map((event) => ({
      time: field(event, 1).readBigUInt64LE(),
      name: field(event, 2).toString(),
      texts: textAttributes(event, 3),
    })),
    isError: field(field(span, 15), 3)[0] === 2,
  };
}

function textAttributes(message: Buffer, number: number): Record<string, string> {
  return Object.fromEntries(
    fields(message, number).map((pair) => [field(pair, 1).toString(), field(field(pair, 2), 1).toString()]),
  );
}

function field(message: Buffer, number: number): Buffer {
  return fields(message, number)[0] ?? Buffer.alloc(0);
}

/** The bytes of each occurrence of a field in a protobuf message. */
function fields(message: Buffer, number: number): Buffer[] {
  let at = 0;
  const varint = (): number => {
    const byte = message.readUInt8(at++);
    return byte < 128 ? byte : byte - 128 + 128 * varint();
  };
  const found: Buffer[] = [];
  while (at < message.length) {
    const tag = varint();
    const wireType = tag & 7;
    const length = wireType === 2 ? varint() : wireType === 1 ? 8 : 4;
    const start = at;
    if (wireType === 0) varint();
    else at += length;
    if (tag >> 3 === number) found.push(message.subarray(start, at));
  }
  return found;
}
