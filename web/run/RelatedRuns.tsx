import type { ReactNode } from 'react';
import type { Related, RunView } from '../../shared/api/run-view.ts';
import type { RunSummary } from '../../shared/api/runs.ts';
import { RunLink } from '../ui/RunLink.tsx';
import { Section } from '../ui/Section.tsx';

export function RelatedRuns({ run }: { run: RunView }): ReactNode {
  const { next_calls, read_by, log_of, repeats } = run.related;
  const inferred = run.format === 'statamcp' ? 'Inferred: the next calls from a client of the same name' : undefined;
  return (
    <>
      <Group title="What the agent did next" note={inferred} runs={next_calls} />
      <Group title="Calls that read its log" runs={read_by} />
      <Group title="The run whose log it read" runs={log_of ? [log_of] : []} />
      <Group title="Calls with the same arguments" runs={repeats} noteOn={comparedResult} />
    </>
  );
}

function comparedResult({ same_result }: Related['repeats'][number]): string {
  if (same_result === null) return 'results cannot be compared';
  return same_result ? 'same result' : 'different result';
}

interface GroupProps<Run> {
  readonly title: string;
  readonly note?: string | undefined;
  readonly runs: readonly Run[];
  readonly noteOn?: (run: Run) => string;
}

function Group<Run extends RunSummary>({ title, note, runs, noteOn }: GroupProps<Run>): ReactNode {
  if (runs.length === 0) return null;
  return (
    <Section title={title} note={note}>
      <div>
        {runs.map((run) => (
          <RunLink key={run.run_id} run={run} note={noteOn?.(run)} />
        ))}
      </div>
    </Section>
  );
}
