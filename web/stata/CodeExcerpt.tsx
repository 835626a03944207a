import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import type { CodeView } from '../../shared/api/stata.ts';
import { queries } from '../data/queries.ts';
import { Callout } from '../ui/Badge.tsx';
import { errorText } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { HighlightedCode } from './CodeTab.tsx';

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
  return <Excerpt code={code} />;
}

/** Where in the do-file Stata stopped, when the failing command can be found in it. */
export function FailingCode({ run }: { run: RunView }): ReactNode {
  const { data: code } = useQuery(queries.exactCode(run));
  return code?.failing_line ? <Excerpt code={code} /> : null;
}

function Excerpt({ code }: { code: CodeView }): ReactNode {
  return (
    <div className="panel excerpt">
      <HighlightedCode code={code} context={2} />
    </div>
  );
}
