import type { ReactNode } from 'react';
import type { RunSummary } from '../../shared/api/runs.ts';
import { keyOf } from '../data/address.ts';
import { RunLink } from '../ui/RunLink.tsx';
import { Section } from '../ui/Section.tsx';

interface LatestRunsProps {
  readonly title: string;
  readonly note?: ReactNode;
  readonly runs: readonly RunSummary[];
  readonly empty?: string;
  readonly wide?: boolean;
}

export function LatestRuns({ title, note, runs, empty, wide }: LatestRunsProps): ReactNode {
  return (
    <Section title={title} note={note} wide={wide}>
      <div>
        {runs.map((run) => (
          <RunLink key={keyOf(run)} run={run} />
        ))}
        {runs.length === 0 && <p className="muted">{empty}</p>}
      </div>
    </Section>
  );
}
