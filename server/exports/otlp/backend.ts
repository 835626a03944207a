import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { gzipSync } from 'node:zlib';
import { convertLegacyHttpOptions } from '@opentelemetry/otlp-exporter-base/node-http';
import { Refusal } from '../../../shared/messages/refusal.ts';
import { packageVersion } from '../../system/package.ts';
import { type BackendAnswer, PROTOBUF, readAnswer } from './answer.ts';

/** The limit that OTLP recommends. */
const MOST_ANSWER_BYTES = 4 * 1024 * 1024;
const USAGE = 'an http or https URL, such as http://localhost:4318';

/**
 * An OTLP/HTTP receiver. OpenTelemetry's library reads the standard variables for headers, certificates, compression
 * and the time limit. Its transport is not used, because it keeps the backend's answers to itself.
 */
export class Backend {
  readonly #settings: ReturnType<typeof convertLegacyHttpOptions>;
  readonly #url: URL;
  readonly #agent: Promise<http.Agent>;

  constructor(endpoint: string | undefined) {
    this.#url = tracesUrl(endpoint);
    const headers = { 'Content-Type': PROTOBUF, 'User-Agent': `statamcp-dashboard/${packageVersion()}` };
    this.#settings = convertLegacyHttpOptions({ url: this.#url.href }, 'TRACES', 'v1/traces', headers);
    this.#agent = Promise.resolve(this.#settings.agentFactory(this.#url.protocol));
  }

  /** Makes one request. */
  async post(spans: Uint8Array): Promise<BackendAnswer> {
    const { timeoutMillis, compression } = this.#settings;
    const isZipped = compression === 'gzip';
    const request = (this.#url.protocol === 'https:' ? https : http).request(this.#url, {
      method: 'POST',
      agent: await this.#agent,
      headers: { ...(await this.#settings.headers()), ...(isZipped && { 'Content-Encoding': 'gzip' }) },
      signal: AbortSignal.timeout(timeoutMillis),
    });
    // A backend may answer and hang up before it has read the request. Its answer still stands.
    request.on('error', () => undefined).end(isZipped ? gzipSync(spans) : spans);
    try {
      const [response] = (await once(request, 'response')) as [IncomingMessage];
      return readAnswer(response, await bodyOf(response));
    } catch (error) {
      const { name, message, code } = error as NodeJS.ErrnoException;
      const cause =
        name === 'AbortError' ? 'the backend did not answer in time' : `the request failed (${message || code})`;
      return { kind: 'unavailable', cause, retryAfterMs: null };
    }
  }

  async close(): Promise<void> {
    (await this.#agent).destroy();
  }
}

async function bodyOf(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_ANSWER_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** The general variable is a base, to which the path is always added. The one for traces is taken as it is. */
function tracesUrl(endpoint: string | undefined): URL {
  const { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: exact, OTEL_EXPORTER_OTLP_ENDPOINT: base } = process.env;
  const given = endpoint ?? (exact || base);
  if (!given) throw new Refusal('usage', `Give --endpoint, or set OTEL_EXPORTER_OTLP_ENDPOINT, to ${USAGE}.`);
  const url = URL.parse(given);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new Refusal('usage', `The endpoint must be ${USAGE}.`);
  if (endpoint === undefined ? !exact : url.pathname === '/') url.pathname = url.pathname.replace(/\/?$/, '/v1/traces');
  return url;
}
