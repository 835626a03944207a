import type { LogStep, RunSteps } from '../../shared/api/steps.ts';
import { DAY, SECOND } from '../../shared/base/time.ts';
import { shownIn } from '../../shared/model/log-verdict.ts';
import { stopOf } from '../../shared/model/outcome.ts';
import type { Run } from '../../shared/model/run.ts';
import type { OutlineStep } from '../../shared/stata/log/outline.ts';
import type { LogDetail, Project } from '../store/store.ts';
import { inSlices } from '../system/slices.ts';

type Times = Pick<LogStep, 'start_ms' | 'duration_ms' | 'timing'>;
const UNTIMED: Times = { start_ms: null, duration_ms: null, timing: null };

/** The commands that a run's log shows, with their lines of code and their times. */
export async function stepsOf(project: Project, run: Run): Promise<RunSteps> {
  const detail = await inSlices(project.logs.detailOf(run));
  const shown = shownIn(run.log);
  const isRunning = run.status === 'running';
  const reached = isRunning && shown?.state === 'cut_off' ? shown.reached : undefined;
  const steps = [...(detail?.outline.steps ?? [])];
  // Until something follows it, the reader cannot know that the latest command has been echoed whole.
  const last = steps.at(-1);
  if (reached?.command && reached.line && reached.offset && reached.offset > (last?.offset ?? 0)) {
    const { command, line, offset, code_lines: codeLines } = reached;
    const depth = last && String(last.codeLines) === String(codeLines) ? last.depth : 0;
    if (last?.endOffset === null && last.depth >= depth) steps[steps.length - 1] = { ...last, endOffset: offset };
    steps.push({ command, line, offset, depth, codeLines, endOffset: null, error: null, timing: null });
  }
  const timesOf = detail ? clock(run, detail) : () => UNTIMED;
  return {
    steps: steps.map((step) => ({ ...describe(step, run), ...timesOf(step) })),
    total: Math.max(steps.length, detail?.outline.total ?? 0),
    complete: !isRunning && run.log !== null,
    start_offset: detail?.start?.offset ?? null,
    running_code_lines: reached?.code_lines ?? null,
    seen_earlier: shown?.seenEarlier !== undefined,
  };
}

function describe(
  { line, offset, command, depth, codeLines, error }: OutlineStep,
  run: Run,
): Omit<LogStep, keyof Times> {
  return {
    line,
    offset,
    command,
    depth,
    code_lines: codeLines,
    error: error && {
      return_code: error.returnCode,
      message: error.message,
      line: error.line,
      offset: error.offset,
      stopped: error.offset === stopOf(run)?.offset,
    },
  };
}

/** Gives each step its times. Call it on the steps in order. */
function clock(run: Run, { sightings, openedAt, launchedAt }: LogDetail): (step: OutlineStep) => Times {
  /** Where the latest timed step at each depth began or, at its own depth, ended. */
  const earliest: number[] = [];
  const launch = launchedAt - run.startedAt;

  return ({ timing, offset, endOffset, depth }) => {
    if (timing) {
      const duration = timing.seconds * SECOND;
      const from = earliest[depth] ?? earliest.at(-1) ?? launch;
      // Stata prints the time of day in whole seconds, so that only corrects the sum where untimed steps took long.
      const sinceOpening = openedAt === null ? 0 : (timing.timeOfDay - (openedAt % DAY) + DAY) % DAY;
      const byClock = launch + sinceOpening - duration;
      const start = byClock - from > SECOND ? byClock : from;
      earliest.length = depth;
      earliest.push(start + duration, start);
      return { start_ms: start, duration_ms: duration, timing: 'rmsg' };
    }
    const began = sightings.timeOf(offset);
    if (began === null) return UNTIMED;
    const ended =
      endOffset === null ? (run.status === 'running' ? null : sightings.latest) : sightings.timeOf(endOffset);
    return {
      start_ms: Math.max(0, began - run.startedAt),
      duration_ms: ended === null ? null : Math.max(0, ended - began),
      timing: 'watched',
    };
  };
}
