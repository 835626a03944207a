import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerStatus } from '../../shared/api/status.ts';
import { type Served, serve } from '../support/served.ts';

const POLL_MS = 10;

export interface Launched extends Served {
  /** Milliseconds from the start of the process to its first answer, and to `ready`. */
  readonly answeredAfter: number;
  readonly readyAfter: number;
  request(route: string): Promise<Response>;
  get<T>(route: string): Promise<T>;
  until(test: (status: ServerStatus) => boolean): Promise<void>;
}

export async function launch(project: string, env?: NodeJS.ProcessEnv): Promise<Launched> {
  const began = performance.now();
  const served = await serve([project], env);
  const headers = { authorization: `Bearer ${served.link.hash.replace('#token=', '')}` };
  const request = async (route: string): Promise<Response> => {
    const response = await fetch(`${served.link.origin}/api/${route}`, { headers });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return response;
  };
  const get = async <T>(route: string): Promise<T> => (await request(route)).json();
  const until: Launched['until'] = async (test) => {
    while (!test(await get('status'))) await sleep(POLL_MS);
  };
  await until(() => true);
  const answeredAfter = performance.now() - began;
  // This route waits for `ready`, so no polling competes with the work that is being timed.
  await get('running');
  return { ...served, answeredAfter, readyAfter: performance.now() - began, request, get, until };
}
