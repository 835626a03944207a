import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import type { CodeView } from '../../shared/api/stata.ts';
import { queries } from '../data/queries.ts';
import { Callout } from '../ui/Badge.tsx';
import { errorText } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { CodeListing, NoLine } from './CodeListing.tsx';
import { useHighlighting } from './worker-jobs.ts';

/** The lines that a guard objected to, but only from a source whose hash is the one that it recorded. */
export function FlaggedCode({ run }: { run: RunView }): ReactNode {
  const { data: code, error } = useQuery(queries.exactCode(run));
  if (!code && error)
    return (
      <p className="muted">
        <Text>{say('code.flagged.failure', { cause: errorText(error) })}</Text>
      </p>
    );
  if (!code || code.flagged_lines.length === 0) return null;
  if (!code.exact || code.text === null)
    return (
      <Callout tone="unclear">
        <p>
          <Text>{say('code.flagged.numbersOnly', { explanation: code.explanation })}</Text>
        </p>
      </Callout>
    );
  return <Excerpt code={code} stop={null} />;
}

/** Where in the do-file Stata stopped, or why that cannot be shown. */
export function FailingCode({ run }: { run: RunView }): ReactNode {
  const { data: code } = useQuery(queries.exactCode(run));
  if (run.stop?.no_line_reason) return <NoLine stop={run.stop} />;
  return code?.failing_line ? <Excerpt code={code} stop={run.stop} /> : null;
}

function Excerpt({ code, stop }: { code: CodeView; stop: RunView['stop'] }): ReactNode {
  return (
    <div className="panel excerpt">
      <CodeListing code={code} stop={stop} tokens={useHighlighting(code)} context={2} />
    </div>
  );
}
