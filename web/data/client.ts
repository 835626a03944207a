import type { Failure } from '../../shared/api/status.ts';
import { chosenEncoding } from './encoding.ts';
import { pageLanguage } from './language.ts';
import { authorization, noteRefusal, storedToken } from './token.ts';

export type Params = Record<string, string | number | boolean | null | undefined>;

/** The server answered, and said no. */
export class Refused extends Error {
  readonly status: number;
  readonly choices: readonly string[];

  constructor(status: number, { message, choices = [] }: Failure) {
    super(message);
    this.status = status;
    this.choices = choices;
  }
}

/** Adds the parameters that have a value. */
export function withParams(path: string, params: Params): string {
  const given = Object.entries(params).flatMap(([key, value]) => ((value ?? '') === '' ? [] : [[key, String(value)]]));
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given)}`;
}

export async function request(path: string, params: Params, signal?: AbortSignal): Promise<Response> {
  const token = storedToken();
  const url = withParams(`/api/${path}`, { lang: pageLanguage(), encoding: chosenEncoding(), ...params });
  const response = await fetch(url, { headers: authorization(token), signal });
  if (response.status === 401) noteRefusal(token);
  if (!response.ok) throw new Refused(response.status, await response.json());
  return response;
}

/** The server decodes what lists and headings say of a log, so it is told of the choice. */
export async function sendEncoding(): Promise<void> {
  const encoding = chosenEncoding();
  if (encoding) await fetch(`/api/encoding/${encoding}`, { method: 'PUT', headers: authorization(storedToken()) });
}

export async function getJson<T>(path: string, params: Params, signal?: AbortSignal): Promise<T> {
  return (await request(path, params, signal)).json();
}

/** A plain link could not carry the token. */
export async function download(path: string, params: Params, fileName: string): Promise<void> {
  const href = URL.createObjectURL(await (await request(path, params)).blob());
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
