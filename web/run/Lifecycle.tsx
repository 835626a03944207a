import './Lifecycle.css';
import type { ReactNode } from 'react';
import type { Moment, RunView } from '../../shared/api/run-view.ts';
import { duration } from '../../shared/labels/durations.ts';
import { formatPlace } from '../../shared/text/format.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';

const TONES: Record<Moment['state'], Tone> = {
  done: 'completed',
  open: 'unclear',
  failed: 'failed',
  blocked: 'blocked',
  warned: 'unclear',
};

export function Lifecycle({ run }: { run: RunView }): ReactNode {
  if (run.lifecycle.length === 0) return null;
  const isRunning = run.status === 'running';
  const noteOn = ({ state, kind, duration_ms }: Moment): string => {
    if (state === 'open') return isRunning ? 'running' : 'no ending recorded';
    const failure = state === 'failed' && kind === 'step' ? 'failed after ' : '';
    return duration_ms === null ? '' : failure + say(duration(duration_ms));
  };
  return (
    <Section title="Lifecycle" note="Across all evidence files">
      <ol className="lifecycle">
        {run.lifecycle.map((moment) => (
          <li key={`${formatPlace(moment)} ${moment.title}`}>
            <span className="figure muted">
              {moment.offset_ms !== null && (moment.offset_ms > 0 ? `+${say(duration(moment.offset_ms))}` : '0')}
            </span>
            <Badge tone={moment.state === 'open' && isRunning ? 'running' : TONES[moment.state]} />
            <span>
              <Text>{moment.title}</Text>
              <span className="note muted">{noteOn(moment)}</span>
            </span>
            <code className="muted clipped">
              <Text>{formatPlace(moment)}</Text>
            </code>
          </li>
        ))}
      </ol>
    </Section>
  );
}
