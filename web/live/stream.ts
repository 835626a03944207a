import { createParser } from 'eventsource-parser';
import type { RunSummary } from '../../shared/api/runs.ts';
import type { ServerStatus } from '../../shared/api/status.ts';
import { request, sendEncoding } from '../data/client.ts';

export interface Listener {
  connected(): void;
  status(status: ServerStatus): void;
  runs(changed: readonly RunSummary[]): void;
  reset(): void;
  files(): void;
  lost(): void;
}

const RETRY_MS = 1000;
/** The server speaks every ten seconds, so a longer silence is a connection that died without a word. */
const SILENT_AT_MOST_MS = 30_000;

/** Keeps an event stream open until told to stop. */
export async function listen(listener: Listener, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    await readStream(listener, stop).catch(() => {});
    if (stop.aborted) return;
    listener.lost();
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

/** Read through fetch, because EventSource cannot send the token. */
async function readStream(listener: Listener, stop: AbortSignal): Promise<void> {
  const silence = new AbortController();
  const { body } = await request('events', {}, AbortSignal.any([stop, silence.signal]));
  await sendEncoding();
  listener.connected();
  const parser = createParser({
    onEvent({ event, data }) {
      if (event === 'status') listener.status(JSON.parse(data));
      else if (event === 'runs') listener.runs(JSON.parse(data).runs);
      else if (event === 'reset') listener.reset();
      else if (event === 'files') listener.files();
    },
  });
  let timer: number | undefined;
  const write = (text: string): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => silence.abort(), SILENT_AT_MOST_MS);
    parser.feed(text);
  };
  await body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
}
