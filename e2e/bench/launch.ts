import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerStatus } from '../../shared/api/status.ts';
import { type Served, serve } from '../support/served.ts';

const POLL_MS = 25;

export interface Launched extends Served {
  /** Milliseconds from the start of the process to its first answer, and to `ready`. */
  readonly answeredAfter: number;
  readonly readyAfter: number;
  request(route: string): Promise<Response>;
  get<T>(route: string): Promise<T>;
  untilLogsAreRead(): Promise<void>;
}

export async function launch(main: string, project: string, env: NodeJS.ProcessEnv): Promise<Launched> {
  const began = performance.now();
  const served = await serve([project], env, main);
  const headers = { authorization: `Bearer ${served.link.hash.replace('#token=', '')}` };
  const request = async (route: string): Promise<Response> => {
    const response = await fetch(`${served.link.origin}/api/${route}`, { headers });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return response;
  };
  const get = async <T>(route: string): Promise<T> => (await request(route)).json();
  const untilLogsAreRead = async (): Promise<void> => {
    while ((await get<ServerStatus>('status')).outcomes_pending) await sleep(POLL_MS);
  };
  await get('status');
  const answeredAfter = performance.now() - began;
  // This route waits for `ready`, so no polling competes with the work that is being timed.
  await get('running');
  return { ...served, answeredAfter, readyAfter: performance.now() - began, request, get, untilLogsAreRead };
}
