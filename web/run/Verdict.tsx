import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { adviceOnStop } from '../../shared/labels/advice.ts';
import { stepLabel } from '../../shared/labels/steps.ts';
import { Advice } from '../stata/Advice.tsx';
import { Callout } from '../ui/Badge.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text, TextBlock } from '../ui/Text.tsx';

/** Why the opening sentence says what it does. */
export function Verdict({ run, note, children }: { run: RunView; note?: ReactNode; children?: ReactNode }): ReactNode {
  const { stop, reasons, open_step, flagged, error_message } = run;
  const brokeOffIn = run.status === 'running' ? null : open_step;
  if (reasons.length === 0 && !brokeOffIn && !flagged && !error_message) return null;
  return (
    <Section title={say('pane.verdict')} note={note}>
      {stop && (
        <Callout tone="failed">
          {stop.command && <TextBlock>{`. ${stop.command}`}</TextBlock>}
          <TextBlock>{`${stop.message ?? ''}\nr(${stop.return_code});`.trimStart()}</TextBlock>
        </Callout>
      )}
      {stop && <Advice code={adviceOnStop(stop.return_code)} />}
      {children}
      {error_message && (
        <Callout tone={run.status === 'blocked' ? 'blocked' : 'failed'}>
          <TextBlock>{error_message}</TextBlock>
        </Callout>
      )}
      {flagged && (
        <Callout tone="failed" icon={Flag}>
          <p>{say('pane.injection')}</p>
          {typeof run.vtcode?.result_summary === 'string' && <TextBlock>{run.vtcode.result_summary}</TextBlock>}
        </Callout>
      )}
      {brokeOffIn && (
        <p>
          <Text>{say('pane.broke_off', { step: stepLabel(brokeOffIn), name: brokeOffIn })}</Text>
        </p>
      )}
      {reasons.length > 0 && (
        <p className={stop ? 'muted small' : undefined}>
          <Text>{reasons.join(say.gap)}</Text>
        </p>
      )}
    </Section>
  );
}
