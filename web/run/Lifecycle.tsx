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
    if (state === 'open') return say(isRunning ? 'pane.lifecycle.running' : 'pane.lifecycle.open');
    if (duration_ms === null) return '';
    const time = duration(duration_ms);
    return state === 'failed' && kind === 'step' ? say('pane.lifecycle.failed_after', { time }) : say(time);
  };
  return (
    <Section title={say('pane.lifecycle')} note={say('pane.lifecycle.note')}>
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
