import type { ReactNode } from 'react';
import type { Span } from '../../shared/api/run-view.ts';
import { duration } from '../../shared/labels/durations.ts';
import { stepLabel } from '../../shared/labels/steps.ts';
import { formatPlace } from '../../shared/text/format.ts';
import type { WaterfallRow } from '../../shared/waterfall/rows.ts';
import { Fields } from '../ui/Fields.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { asLine } from '../ui/Text.tsx';

const BASES: Record<Span['basis'], string> = {
  span: 'It is drawn from a recorded span.',
  checkpoints: 'It is drawn from checkpoints.',
  ledger: 'No span was recorded for the call itself, so this is drawn from the ledger.',
};

export function SpanDetails({ row: { span }, isRunning }: { row: WaterfallRow; isRunning: boolean }): ReactNode {
  const { name, trace_id, span_id, error_type, attributes } = span;
  const ending =
    span.duration_ms !== null
      ? `took ${say(duration(span.duration_ms))}`
      : isRunning
        ? 'is still open'
        : 'has no recorded end';
  const ids = span.basis === 'span' ? { trace_id, span_id } : {};
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <div className="span-details" tabIndex={0}>
      <Section title={asLine(say(stepLabel(name)))} note={asLine(formatPlace(span))}>
        <p>
          It began {say(duration(Math.max(0, span.start_ms)))} into the call and {ending}. {BASES[span.basis]}
          {span.parent_inferred && ' Its parent is not in the records, so its place is inferred from its times.'}
        </p>
        <Fields value={{ name, ...(error_type && { error_type }), ...ids, ...attributes }} />
      </Section>
    </div>
  );
}
