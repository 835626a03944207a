import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { formatPlace } from '../../shared/text/format.ts';
import { Callout, SEVERITY_TONES } from '../ui/Badge.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';

export function RunIssues({ run: { limitations } }: { run: RunView }): ReactNode {
  if (limitations.length === 0) return null;
  return (
    <Section title={say('pane.issues')}>
      {limitations.map((issue) => {
        const { severity, code, message } = issue;
        const place = formatPlace(issue);
        return (
          <Callout
            key={`${code} ${place} ${message}`}
            tone={SEVERITY_TONES[severity]}
            icon={severity === 'note' ? Info : undefined}
          >
            <p>
              <Text>{message}</Text>
              {say.gap}
              <code className="muted">
                <Text>{place}</Text>
              </code>
            </p>
          </Callout>
        );
      })}
    </Section>
  );
}
