import type { RunView } from '../../shared/api/run-view.ts';
import type { CodeView } from '../../shared/api/stata.ts';
import type { RunSteps } from '../../shared/api/steps.ts';
import { blockOpenedBy, readPrefixes } from '../../shared/stata/code/syntax.ts';
import { fileName } from '../../shared/text/paths.ts';
import type { Tone } from '../ui/Badge.tsx';
import { say } from '../ui/say.ts';
import { asLine } from '../ui/Text.tsx';

export interface CodeMark {
  readonly lines: readonly [first: number, last: number];
  readonly tone: Tone;
  /** Stands on the first of the lines. */
  readonly word: string;
}

/** Where Stata stopped, or what a guard objected to. */
export function causeMarks({ failing_line, flagged_lines }: CodeView, stop: RunView['stop']): CodeMark[] {
  if (failing_line !== null && stop?.code_lines)
    return [{ lines: stop.code_lines, tone: 'failed', word: stopWord(stop) }];
  return flagged_lines
    .toSorted((a, b) => a - b)
    .map((line) => ({ lines: [line, line], tone: 'blocked', word: say('code.mark.flagged') }));
}

function stopWord({ do_file, command }: NonNullable<RunView['stop']>): string {
  if (do_file !== null) return asLine(say('code.mark.stoppedInFile', { file: fileName(do_file) }));
  const isBlock = command !== null && blockOpenedBy(readPrefixes(command).bare) !== null;
  return say(isBlock ? 'code.mark.stoppedInBlock' : 'code.mark.stopped');
}

/** What else the log says of the code, the most pressing first. */
export function logMarks({ log, status }: RunView, steps: RunSteps | undefined): CodeMark[] {
  const mark = (lines: CodeMark['lines'] | null | undefined, tone: Tone, word: string): CodeMark[] =>
    lines ? [{ lines, tone, word }] : [];
  const reached = log?.reached?.code_lines;
  const isUnderWay = status === 'running' && log?.state === 'cut_off';
  return [
    ...(isUnderWay
      ? mark(reached, 'running', say('code.mark.running'))
      : mark(reached, 'unclear', say(log?.state === 'closed' ? 'code.mark.closed' : 'code.mark.reached'))),
    ...mark(log?.early_exit?.code_lines, 'unclear', say('notice.exited_early')),
    ...(steps?.steps ?? []).flatMap(({ error, code_lines }) =>
      error && !error.stopped ? mark(code_lines, 'unclear', say('notice.error_ignored')) : [],
    ),
  ];
}
