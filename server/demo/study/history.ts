import { Random } from '../random.ts';
import type { Call } from '../writer/calls.ts';
import { ProjectWriter } from '../writer/project-writer.ts';
import { type Client, DEAD_PID } from '../writer/server.ts';
import { MINUTE, workingSittings } from './calendar.ts';
import { anyEpisode, PIPELINE } from './episodes.ts';
import {
  fetchPrices,
  type Incident,
  killServer,
  latestWork,
  outlastTimeout,
  overwriteLog,
  reachForRestrictedData,
  runByHand,
  runOutOfMemory,
} from './incidents.ts';
import { draftOf } from './script.ts';

export const TERMINAL_AGENT: Client = { name: 'claude-code', version: '2.1.4' };
export const EDITOR_AGENT: Client = { name: 'cursor-vscode', version: '1.0.0' };
const CLIENTS = [TERMINAL_AGENT, TERMINAL_AGENT, EDITOR_AGENT, { name: 'codex-mcp-client', version: '0.58.0' }];

const SITTINGS = 40;
const GUARD_OFF_SITTINGS = [22, 23];
const INCIDENTS: Record<number, Incident> = {
  5: fetchPrices,
  13: runByHand,
  19: overwriteLog,
  26: runOutOfMemory,
  30: outlastTimeout,
  34: reachForRestrictedData,
  37: killServer,
};

/** Four weeks of work, the last of it a few minutes before `now`. */
export function writeHistory(projectDir: string, now: number): void {
  const writer = new ProjectWriter(projectDir, { seed: 'history' });
  const random = new Random('study');
  const writeCalls = (calls: Call[], longestPauseMs: number): void => {
    for (const call of calls) writer.write({ ...call, at: writer.time + random.between(4000, longestPauseMs) });
  };

  writer.batch(() => {
    for (const [sitting, start] of workingSittings(SITTINGS, now - 240 * MINUTE).entries()) {
      const pid = INCIDENTS[sitting] === killServer ? DEAD_PID : random.integer(2000, 90_000);
      writer.connect({ client: random.pick(CLIENTS), pid, at: start + random.between(0, 70 * MINUTE) });
      writeCalls(callsOfSitting(sitting, random), 5 * MINUTE);
    }
    writer.connect({ client: TERMINAL_AGENT, at: now - 20 * MINUTE });
    writeCalls(latestWork(1, random), MINUTE);
  });
}

function callsOfSitting(sitting: number, random: Random): Call[] {
  const progress = sitting / SITTINGS;
  const guardOff = GUARD_OFF_SITTINGS.includes(sitting);
  const scriptsSoFar = PIPELINE.slice(0, 2 + Math.floor(sitting / 3));
  const work = Array.from({ length: random.integer(2, 5) }, () => {
    const draft = draftOf(random.pick(scriptsSoFar.slice(random.chance(0.7) ? -3 : 0)), progress);
    return anyEpisode(draft, random, guardOff ? 0 : 0.13);
  }).flat();
  if (guardOff) return work.map((call) => ({ ...call, guardOff }));
  return [...work, ...(INCIDENTS[sitting]?.(progress, random) ?? [])];
}
