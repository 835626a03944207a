import type { ReactNode } from 'react';
import type { RunView, WatchdogReport } from '../../shared/api/run-view.ts';
import { SECOND } from '../../shared/base/time.ts';
import { duration } from '../../shared/labels/durations.ts';
import { formatPlace } from '../../shared/text/format.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text, TextBlock } from '../ui/Text.tsx';

export function Watchdog({ run: { watchdog, status } }: { run: RunView }): ReactNode {
  if (watchdog.length === 0) return null;
  return (
    <Section title={say('pane.watchdog')} note={say('pane.watchdog.note')}>
      {watchdog.map((report) => (
        <details key={formatPlace(report)} open={status === 'incomplete' && report === watchdog.at(-1)}>
          <summary className="row">
            <Disclosure />
            {summaryOf(report)}
            <code className="muted clipped">
              <Text>{formatPlace(report)}</Text>
            </code>
          </summary>
          <div className="panel">
            <TextBlock>
              {report.threads.map(({ name, frames }) => [name, ...frames].join('\n  ')).join('\n\n')}
            </TextBlock>
          </div>
        </details>
      ))}
    </Section>
  );
}

function summaryOf({ delay_seconds, threads: { length: count } }: WatchdogReport): string {
  if (delay_seconds === null) return say('pane.watchdog.threads', { count });
  return say('pane.watchdog.threads_after', { count, time: duration(delay_seconds * SECOND) });
}
