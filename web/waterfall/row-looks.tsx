import type { ReactNode } from 'react';
import type { RunSummary } from '../../shared/api/runs.ts';
import { duration } from '../../shared/labels/durations.ts';
import { outcomeLabel } from '../../shared/labels/results.ts';
import { stepLabel } from '../../shared/labels/steps.ts';
import type { CommandRow } from '../../shared/waterfall/commands.ts';
import type { SpanRow } from '../../shared/waterfall/rows.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { say } from '../ui/say.ts';
import { asLine, Text } from '../ui/Text.tsx';

const STATA_FAILURES: readonly RunSummary['outcome'][] = ['stata_error', 'timed_out', 'crashed'];
/** Watching cannot tell apart times that are shorter than this. */
const WATCHED_MS = 250;
/** `set rmsg on` prints hundredths of a second. */
const PRINTED_MS = 10;

export interface RowLook {
  readonly name: ReactNode;
  readonly took: string;
  readonly self: string;
  /** Null for a row that has no times. */
  readonly bar: { readonly tone: Tone; readonly style: 'solid' | 'open' | 'watched' } | null;
}

export function spanLook({ span, hasChildren, start, end, selfMs }: SpanRow, run: RunSummary): RowLook {
  const isRunning = run.status === 'running';
  // Stata's own failures leave no mark on the span in which they happened.
  const stataFailed = span.role === 'stata' && !span.failed && STATA_FAILURES.includes(run.outcome);
  const isOpen = span.duration_ms === null;
  const hasNoEnd = isOpen && !isRunning;
  const tone: Tone =
    span.failed || stataFailed ? 'failed' : hasNoEnd ? 'unclear' : isOpen || !hasChildren ? 'running' : 'completed';
  const time = duration(end - start);
  return {
    name: (
      <>
        <span className="clipped" title={asLine(span.name)}>
          <Text>{say(stepLabel(span.name))}</Text>
        </span>
        {span.failed && <Badge tone="failed">{say('waterfall.failed')}</Badge>}
        {stataFailed && <Badge tone="failed">{say(outcomeLabel(run))}</Badge>}
        {isOpen && <Badge tone={tone}>{say(isRunning ? 'waterfall.running' : 'waterfall.noEnding')}</Badge>}
      </>
    ),
    took: hasNoEnd ? (end > start ? say('waterfall.atLeast', { time }) : '?') : say(time),
    self: hasNoEnd ? '?' : say(duration(selfMs)),
    bar: { tone, style: isOpen ? 'open' : 'solid' },
  };
}

export function commandLook(row: CommandRow, isUnderWay: boolean): RowLook {
  const { command, error, timing, duration_ms } = row.step;
  const errorTone = error && (error.stopped ? 'failed' : 'unclear');
  return {
    name: (
      <>
        <code className="clipped" title={asLine(command)}>
          <Text>{command}</Text>
        </code>
        {error && errorTone && (
          <Badge tone={errorTone}>{error.stopped ? `r(${error.return_code})` : say('notice.error_ignored')}</Badge>
        )}
        {isUnderWay && <Badge tone="running">{say('waterfall.running')}</Badge>}
      </>
    ),
    took: commandTime(row),
    self: '',
    bar: timing && {
      tone: errorTone ?? 'running',
      style: duration_ms === null ? 'open' : timing === 'watched' ? 'watched' : 'solid',
    },
  };
}

/** Never more exact than its source. */
function commandTime({ step: { timing }, start, end }: CommandRow): string {
  if (timing === null) return '';
  const least = timing === 'watched' ? WATCHED_MS : PRINTED_MS;
  if (end - start < least) return say('waterfall.under', { time: duration(least) });
  if (timing === 'rmsg') return say(duration(end - start));
  return say('waterfall.about', { time: duration(Math.round((end - start) / 100) * 100) });
}
