import type { IncomingMessage } from 'node:http';
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import { asObject, asText } from '../../../shared/base/json.ts';
import { parseJsonLine } from '../../../shared/base/json-line.ts';
import { SECOND } from '../../../shared/base/time.ts';
import { squeeze, truncate } from '../../../shared/text/format.ts';

export const PROTOBUF = 'application/x-protobuf';

/** The only statuses after which OTLP allows a request to be sent again. */
const RETRYABLE = [429, 502, 503, 504];
/** These are about the request's content, so other runs may fare better. */
const ABOUT_THE_CONTENT = [400, 422, 500];
const TOO_LARGE = 413;

export type BackendAnswer =
  /** With `rejectedSpans`, the backend kept the rest. It does not say which. */
  | { readonly kind: 'accepted'; readonly rejectedSpans: number; readonly message: string }
  | { readonly kind: 'unavailable'; readonly cause: string; readonly retryAfterMs: number | null }
  | { readonly kind: 'too_large'; readonly cause: string }
  | { readonly kind: 'refused'; readonly cause: string; readonly refusesAll: boolean };

export function readAnswer({ statusCode = 0, statusMessage, headers }: IncomingMessage, body: Buffer): BackendAnswer {
  const type = headers['content-type']?.split(';')[0]?.trim().toLowerCase() ?? '';
  if (statusCode >= 200 && statusCode < 300) return readSuccess(type, body) ?? notOtlp(type);
  const message = messageIn(type, body);
  const cause = `the backend answered ${statusCode} ${statusMessage}${message && ` (${message})`}`;
  if (RETRYABLE.includes(statusCode))
    return { kind: 'unavailable', cause, retryAfterMs: delayIn(headers['retry-after']) };
  if (statusCode === TOO_LARGE) return { kind: 'too_large', cause };
  return { kind: 'refused', cause, refusesAll: !ABOUT_THE_CONTENT.includes(statusCode) };
}

/** A receiver should answer in protobuf. Some answer with nothing, or with the same message in JSON. */
function readSuccess(type: string, body: Buffer): BackendAnswer | null {
  const isEmpty = body.length === 0 && type !== 'text/html';
  const response = isEmpty ? {} : type === 'application/json' ? jsonIn(body) : type === PROTOBUF ? decoded(body) : null;
  if (response === null || Object.keys(response).some((key) => key !== 'partialSuccess')) return null;
  const partial = asObject(response.partialSuccess);
  return {
    kind: 'accepted',
    rejectedSpans: Number(partial?.rejectedSpans) || 0,
    message: tidy(asText(partial?.errorMessage) ?? ''),
  };
}

function notOtlp(type: string): BackendAnswer {
  const cause = `what answered is no OTLP receiver: it sent ${type === 'text/html' ? 'a web page' : type || 'something else'}. Receivers usually listen on port 4318`;
  return { kind: 'refused', cause, refusesAll: true };
}

function decoded(body: Buffer): ReturnType<typeof asObject> {
  try {
    return asObject(ProtobufTraceSerializer.deserializeResponse(body));
  } catch {
    return null;
  }
}

function jsonIn(body: Buffer): ReturnType<typeof asObject> {
  return asObject(parseJsonLine(body.toString()));
}

function messageIn(type: string, body: Buffer): string {
  if (type === 'text/html') return '';
  if (type !== PROTOBUF) return tidy(asText(jsonIn(body)?.message) ?? body.toString());
  // A Status has the layout of a partial success, a number and then a text, so it is read as one.
  const length = body.subarray(0, 16_383).length;
  const wrapped = Buffer.concat([Buffer.from([0x0a, (length & 0x7f) | 0x80, length >> 7]), body], length + 3);
  return tidy(asText(asObject(decoded(wrapped)?.partialSuccess)?.errorMessage) ?? '');
}

function tidy(message: string): string {
  return truncate(squeeze(message), 300);
}

function delayIn(retryAfter = ''): number | null {
  const delay = /^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(delay) ? null : Math.max(0, delay);
}
