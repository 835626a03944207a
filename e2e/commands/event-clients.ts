import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createParser } from 'eventsource-parser';
import { onTestFinished } from 'vitest';
import { AUTHORIZED } from './app.ts';

export interface ServerEvent {
  readonly event: string | undefined;
  readonly data: unknown;
}

/** An event stream that nobody reads. */
export async function stalledClient(port: number): Promise<IncomingMessage> {
  const request = get({ host: '127.0.0.1', port, path: '/api/events', headers: AUTHORIZED, agent: false });
  onTestFinished(() => void request.destroy());
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  // Being dropped is what some tests wait for.
  for (const side of [request, response]) side.on('error', () => undefined);
  return response;
}

/** An event stream whose events are gathered as they come. */
export async function eventClient(port: number): Promise<{ events: ServerEvent[]; response: IncomingMessage }> {
  const response = await stalledClient(port);
  const events: ServerEvent[] = [];
  const parser = createParser({ onEvent: ({ event, data }) => events.push({ event, data: JSON.parse(data) }) });
  response.setEncoding('utf8').on('data', (text: string) => parser.feed(text));
  return { events, response };
}
