import type { ReactNode } from 'react';
import type { Related, RunView } from '../../shared/api/run-view.ts';
import type { RunSummary } from '../../shared/api/runs.ts';
import { RunLink } from '../ui/RunLink.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';

export function RelatedRuns({ run }: { run: RunView }): ReactNode {
  const { next_calls, read_by, log_of, put_right_by, repeats } = run.related;
  const inferred = run.recorded_by === 'server' ? say('pane.related.next_inferred') : undefined;
  return (
    <>
      <Group title={say('pane.related.put_right')} runs={put_right_by ? [put_right_by] : []} />
      <Group title={say('pane.related.next')} note={inferred} runs={next_calls} />
      <Group title={say('pane.related.read_by')} runs={read_by} />
      <Group title={say('pane.related.log_of')} runs={log_of ? [log_of] : []} />
      <Group title={say('pane.related.repeats')} runs={repeats} noteOn={comparedResult} />
    </>
  );
}

function comparedResult({ same_result }: Related['repeats'][number]): string {
  if (same_result === null) return say('pane.related.no_result');
  return say(same_result ? 'pane.related.same_result' : 'pane.related.other_result');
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
