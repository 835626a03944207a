import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunSummary } from '../../shared/api/runs.ts';
import { duration } from '../../shared/labels/durations.ts';
import { outcomeLabel } from '../../shared/labels/results.ts';
import { STATA_STEP, stepLabel } from '../../shared/labels/steps.ts';
import type { WaterfallRow } from '../../shared/waterfall/rows.ts';
import type { Scale } from '../../shared/waterfall/scale.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { say } from '../ui/say.ts';
import { asLine, Text } from '../ui/Text.tsx';
import { percent } from './zoom.ts';

const STATA_FAILURES: readonly RunSummary['outcome'][] = ['stata_error', 'timed_out', 'crashed'];
const INDENT = 14;
const DEEPEST_INDENT = 10;

interface SpanRowProps {
  readonly id: string;
  readonly row: WaterfallRow;
  readonly scale: Scale;
  readonly run: RunSummary;
  readonly isSelected: boolean;
  readonly isFolded: boolean;
  readonly onSelect: () => void;
  readonly onFold: (isFolded: boolean) => void;
  readonly onZoom: () => void;
}

export function SpanRow({
  id,
  row,
  scale,
  run,
  isSelected,
  isFolded,
  onSelect,
  onFold,
  onZoom,
}: SpanRowProps): ReactNode {
  const { span, depth, hasChildren, start, end, selfMs } = row;
  const isRunning = run.status === 'running';
  // Stata's own failures leave no mark on the span in which they happened.
  const stataFailed = span.name === STATA_STEP && !span.failed && STATA_FAILURES.includes(run.outcome);
  const isOpen = span.duration_ms === null;
  const hasNoEnd = isOpen && !isRunning;
  const tone: Tone =
    span.failed || stataFailed ? 'failed' : hasNoEnd ? 'unclear' : isOpen || !hasChildren ? 'running' : 'completed';
  const [left, right] = [scale.place(start), scale.place(end)];
  const Chevron = isFolded ? ChevronRight : ChevronDown;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree has the focus and the keys
    <div
      id={id}
      className="span-row"
      role="treeitem"
      aria-level={depth + 1}
      aria-selected={isSelected}
      aria-expanded={hasChildren ? !isFolded : undefined}
      onClick={onSelect}
      onDoubleClick={onZoom}
    >
      <span className="name row" style={{ paddingLeft: Math.min(depth, DEEPEST_INDENT) * INDENT }}>
        <Chevron aria-hidden visibility={hasChildren ? undefined : 'hidden'} onClick={() => onFold(!isFolded)} />
        <span className="clipped" title={asLine(span.name)}>
          <Text>{say(stepLabel(span.name))}</Text>
        </span>
        {span.failed && <Badge tone="failed">{say('waterfall.failed')}</Badge>}
        {stataFailed && <Badge tone="failed">{say(outcomeLabel(run))}</Badge>}
        {isOpen && <Badge tone={tone}>{say(isRunning ? 'waterfall.running' : 'waterfall.noEnding')}</Badge>}
      </span>
      <span className="figure">{hasNoEnd ? '?' : say(duration(end - start))}</span>
      <span className="figure self muted">{hasNoEnd ? '?' : say(duration(selfMs))}</span>
      <span className="track" data-tone={tone}>
        {right >= 0 && left <= 1 && <i data-open={isOpen} style={{ left: percent(left), right: percent(1 - right) }} />}
      </span>
    </div>
  );
}
