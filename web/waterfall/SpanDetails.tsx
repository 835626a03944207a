import type { ReactNode } from 'react';
import { duration } from '../../shared/labels/durations.ts';
import { stepLabel } from '../../shared/labels/steps.ts';
import { formatPlace } from '../../shared/text/format.ts';
import type { SpanRow } from '../../shared/waterfall/rows.ts';
import { Fields } from '../ui/Fields.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { asLine } from '../ui/Text.tsx';

export function SpanDetails({ row: { span }, isRunning }: { row: SpanRow; isRunning: boolean }): ReactNode {
  const { name, trace_id, span_id, error_type, attributes } = span;
  const start = duration(Math.max(0, span.start_ms));
  const timing =
    span.duration_ms === null
      ? say(isRunning ? 'waterfall.timing.open' : 'waterfall.timing.noEnd', { start })
      : say('waterfall.timing.ended', { start, duration: duration(span.duration_ms) });
  const ids = span.basis === 'span' ? { trace_id, span_id } : {};
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <div className="span-details" tabIndex={0}>
      <Section title={asLine(say(stepLabel(name)))} note={asLine(formatPlace(span))}>
        <p>
          {timing}
          {say.gap}
          {say(`waterfall.basis.${span.basis}`)}
          {say.gap}
          {span.parent_inferred && say('waterfall.parentInferred')}
        </p>
        <Fields value={{ name, ...(error_type && { error_type }), ...ids, ...attributes }} />
      </Section>
    </div>
  );
}
