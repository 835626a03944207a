import { MINUTE } from '../base/time.ts';
import type { CheckpointRecord } from './records.ts';
import type { Run } from './run.ts';

/** The step that holds the wait in the queue, and then all the work. */
const EXECUTION_STEP = 'stata_do.execution';
const SIGN_OF_LIFE_LASTS = 5 * MINUTE;

/** The innermost step that has begun and not closed. Only runs without an ending have one. */
export function openStep(run: Run): CheckpointRecord | null {
  if (run.debug === null) return null;
  const closed = new Set<string | null>();
  const begun: CheckpointRecord[] = [];
  for (const { record } of run.debug) {
    if (record.kind === 'span' || record.event === 'completed' || record.event === 'failed') closed.add(record.spanId);
    else if (record.event === 'started') begun.push(record);
  }
  return begun.sort((a, b) => (a.time ?? 0) - (b.time ?? 0)).findLast((step) => !closed.has(step.spanId)) ?? null;
}

export interface SignsOfLife {
  readonly now: number;
  /** Whether the server's process exists; null when its id is unknown or means nothing on this machine. */
  readonly processAlive: boolean | null;
  readonly logGrewAt: number | null;
}

/** Whether a run without an ending is still going. Stata can be silent for hours, so a live process settles it. */
export function isStillRunning(run: Run, { now, processAlive, logGrewAt }: SignsOfLife): boolean {
  const records = run.debug?.map((note) => note.record) ?? [];
  if (records.some((record) => record.kind === 'span' && record.isRoot)) return false;
  if (processAlive !== null) return processAlive;
  const times = [
    run.startedAt,
    logGrewAt,
    ...records.map((record) => (record.time ?? 0) + (record.durationMs ?? 0)),
    ...(run.decisions ?? []).map((decision) => decision.time),
  ];
  return times.some((time) => time !== null && Math.abs(now - time) < SIGN_OF_LIFE_LASTS);
}

/** In async mode a call waits its turn inside the step that runs the do-file, before any step within that. */
export function isQueued(run: Run): boolean {
  const step = run.status === 'running' ? openStep(run) : null;
  if (step?.step !== EXECUTION_STEP) return false;
  return !run.debug?.some(({ record }) => record.spanId !== step.spanId && (record.time ?? 0) > (step.time ?? 0));
}
