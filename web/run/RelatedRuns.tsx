import type { ReactNode } from 'react';
import type { Related, RunView } from '../../shared/api/run-view.ts';
import type { RunSummary } from '../../shared/api/runs.ts';
import { RunLink } from '../ui/RunLink.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';

export function RelatedRuns({ run }: { run: RunView }): ReactNode {
  const { next_calls, log_of, put_right_by, repeats } = run.related;
  const inferred = run.recorded_by === 'server' ? say('pane.related.next_inferred') : undefined;
  const isRemedy = ({ run_id }: RunSummary): boolean => run_id === put_right_by?.run_id;
  const noteOn = (call: RunSummary): string | undefined => (isRemedy(call) ? say('pane.related.remedy') : undefined);
  return (
    <>
      <Group title={say('pane.related.next')} note={inferred} runs={next_calls} noteOn={noteOn} />
      <Group
        title={say('pane.related.put_right')}
        runs={put_right_by && !next_calls.some(isRemedy) ? [put_right_by] : []}
      />
      <Group title={say('pane.related.log_of')} runs={log_of ? [log_of] : []} />
      <Group title={say('pane.related.repeats')} runs={repeats} noteOn={comparedResult} />
    </>
  );
}

export function LogReads({ run }: { run: RunView }): ReactNode {
  return <Group title={say('pane.related.read_by')} runs={run.related.read_by} />;
}

function comparedResult({ same_result }: Related['repeats'][number]): string {
  if (same_result === null) return say('pane.related.no_result');
  return say(same_result ? 'pane.related.same_result' : 'pane.related.other_result');
}

interface GroupProps<Run> {
  readonly title: string;
  readonly note?: string | undefined;
  readonly runs: readonly Run[];
  readonly noteOn?: (run: Run) => string | undefined;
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
