import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Project } from '../project.ts';
import type { Server } from '../server.ts';
import type { Recorder } from './recorder.ts';

/** What every group of scenarios plays on. */
export interface Stage {
  project: Project;
  /** Stays connected for the whole recording. */
  server: Server;
  recorder: Recorder;
}

export const LOAD_SURVEY = 'use "data/survey.dta", clear';

const PATIENCE_MS = 30_000;

export function logPath(project: Project, name: string): string {
  return join(project.projectDir, '.statamcp', 'stata-mcp-log', `${name}.log`);
}

export async function untilFileShows(path: string, text: string): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!existsSync(path) || !(await readFile(path, 'utf8')).includes(text)) {
    if (Date.now() > deadline) throw new Error(`${path} never showed "${text}"`);
    await sleep(20);
  }
}
