import type { Running, RunningCall } from '../../shared/api/stata.ts';
import { isoTime } from '../../shared/base/time.ts';
import { byTime } from '../../shared/model/order.ts';
import type { Run } from '../../shared/model/run.ts';
import { truncate } from '../../shared/text/format.ts';
import type { LogEnds } from '../store/logs/log-ends.ts';
import type { Workspace } from '../store/store.ts';
import { summarize } from './summary.ts';

const MOST_CALLS = 50;
const LAST_LINES = 4;
const LINE_LENGTH = 300;

export function runningCalls(workspace: Workspace): Running {
  const running = workspace.projects.flatMap((project) =>
    [...project.unendedRuns].filter((run) => run.status === 'running'),
  );
  const describe = (run: Run): RunningCall => {
    const { ends } = workspace.project(run.project).logs.find(run);
    return { ...summarize(run), timeout_seconds: run.timeoutSeconds, log: ends ? progressIn(ends) : null };
  };
  return { calls: running.sort(byTime).slice(0, MOST_CALLS).map(describe), total: running.length };
}

function progressIn({ reading, tail, modifiedAt }: LogEnds): RunningCall['log'] {
  const spoken = tail.filter(({ text }) => text.trim() !== '' && text.trim() !== '.');
  return {
    command: reading?.command ? truncate(reading.command, LINE_LENGTH) : null,
    last_lines: spoken.slice(-LAST_LINES).map((line) => ({ ...line, text: truncate(line.text, LINE_LENGTH) })),
    last_output_at: isoTime(modifiedAt),
    do_file_ended: reading?.end === 'ended',
  };
}
