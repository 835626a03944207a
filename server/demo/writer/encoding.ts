import { hash } from 'node:crypto';

type Json = string | number | bigint | boolean | null | Json[] | Fields;

/** A field whose value is `undefined` is left out. */
export type Fields = { [key: string]: Json | undefined };

/** Microseconds since the Unix epoch, which a double still holds exactly. */
export type Micros = number;

/** Compact JSON with sorted keys. Unlike `JSON.stringify`, it can write integers beyond 2^53. */
export function canonicalJson(value: Json): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  const members: string[] = [];
  for (const key of Object.keys(value).sort()) {
    const member = value[key];
    if (member !== undefined) members.push(`${JSON.stringify(key)}:${canonicalJson(member)}`);
  }
  return `{${members.join(',')}}`;
}

export function recordLine(fields: Fields): string {
  return `${canonicalJson({ schema_version: 1, ...fields })}\n`;
}

export function toDate(time: Micros): Date {
  return new Date(Math.floor(time / 1000));
}

export function isoTimestamp(time: Micros): string {
  return `${toDate(time).toISOString().slice(0, 19)}.${String(time % 1_000_000).padStart(6, '0')}+00:00`;
}

/** Fills the last three digits too, so that a reader which rounds the value is found out. */
export function unixNanos(time: Micros): bigint {
  return BigInt(time) * 1000n + BigInt(time % 997);
}

export function sha256(text: string): string {
  return hash('sha256', text);
}

/** How debug records refer to a path without revealing it. */
export function sourceRef(path: string): string {
  return sha256(path).slice(0, 12);
}
