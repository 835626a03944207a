import type { RunView } from '../api/run-view.ts';
import type { LogStep } from '../api/steps.ts';
import { DAY } from '../base/time.ts';
import { lastEvidence, type SpanRow, type WaterfallRow } from './rows.ts';

export interface CommandRow extends WaterfallRow {
  readonly step: LogStep;
}

/** A log's time on disk that is further than this from its run is taken for the time of a copy. */
const LONGEST_CALL = 7 * DAY;

export function isTimed(row: SpanRow | CommandRow): boolean {
  return !('step' in row) || row.step.start_ms !== null;
}

/** Puts the do-file's commands under the step in which Stata ran, or under the call if that step is not on record. */
export function withCommands(
  rows: readonly SpanRow[],
  steps: readonly LogStep[],
  openUntil: number,
): (SpanRow | CommandRow)[] {
  const index = Math.max(
    0,
    rows.findIndex(({ span }) => span.role === 'stata'),
  );
  const parent = rows[index];
  if (!parent || steps.length === 0) return [...rows];
  const commands = steps.map((step, at): CommandRow => {
    const start = step.start_ms ?? parent.start;
    const end =
      step.start_ms === null
        ? start
        : step.duration_ms === null
          ? Math.max(start, openUntil)
          : start + step.duration_ms;
    const hasChildren = (steps[at + 1]?.depth ?? 0) > step.depth;
    return { id: `command ${step.offset}`, step, depth: parent.depth + 1 + step.depth, hasChildren, start, end };
  });
  const explained = commands.reduce((sum, { step, start, end }) => sum + (step.depth === 0 ? end - start : 0), 0);
  const opened = { ...parent, hasChildren: true, selfMs: Math.max(0, parent.selfMs - explained) };
  return [...rows.slice(0, index), opened, ...commands, ...rows.slice(index + 1)];
}

/** For a call with no ending: the latest instant at which anything shows it alive, and whether that is its log. */
export function lastSignOfLife(run: RunView, steps: readonly LogStep[]): { ms: number; isFromLog: boolean } {
  const recorded = lastEvidence(run.spans);
  const timed = steps.reduce((last, step) => Math.max(last, (step.start_ms ?? 0) + (step.duration_ms ?? 0)), 0);
  const written = Date.parse(run.log?.written_at ?? '') - Date.parse(run.started_at ?? '');
  const isTrusted =
    written < LONGEST_CALL && !run.log?.seen_earlier && !run.limitations.some(({ code }) => code === 'relocated');
  const logged = Math.max(timed, isTrusted ? written : 0);
  return { ms: Math.max(recorded, logged), isFromLog: logged > recorded };
}
