import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { SECOND } from '../../shared/base/time.ts';
import { duration } from '../../shared/labels/durations.ts';
import { formatPlace, plural } from '../../shared/text/format.ts';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text, TextBlock } from '../ui/Text.tsx';

export function Watchdog({ run: { watchdog, status } }: { run: RunView }): ReactNode {
  if (watchdog.length === 0) return null;
  return (
    <Section title="Watchdog" note="Where the server’s own threads stood when the call was found to be slow">
      {watchdog.map((report) => (
        <details key={formatPlace(report)} open={status === 'incomplete' && report === watchdog.at(-1)}>
          <summary>
            {report.delay_seconds !== null && `After ${say(duration(report.delay_seconds * SECOND))}: `}
            {plural(report.threads.length, 'thread')}{' '}
            <code className="muted">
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
