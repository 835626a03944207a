import { mkdtempSync, rmSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeHistory } from './study/history.ts';
import { startAgents } from './study/live-agents.ts';
import { writeVtCodeHistory } from './study/vtcode-history.ts';

const TICK_MS = 250;

/** Writes a made-up research project to a temporary folder, and keeps adding to it until stopped. */
export async function startDemo(): Promise<{ paths: string[]; stop(): void }> {
  // The temporary folder is a link on macOS, and evidence recorded through a link would look as if it had been moved.
  const folder = mkdtempSync(join(await realpath(tmpdir()), 'statamcp-demo-'));
  const project = join(folder, 'minimum-wage-study');
  const vtCodeLog = join(folder, 'vtcode', 'tools.jsonl');

  const now = Date.now();
  writeHistory(project, now);
  writeVtCodeHistory(vtCodeLog, now);
  const advanceTo = startAgents(project, now);
  const timer = setInterval(() => advanceTo(Date.now()), TICK_MS);

  return {
    paths: [project, vtCodeLog],
    stop(): void {
      clearInterval(timer);
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
