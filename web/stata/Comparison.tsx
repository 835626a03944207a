import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import type { RunSummary } from '../../shared/api/runs.ts';
import type { CodeView } from '../../shared/api/stata.ts';
import { plural } from '../../shared/text/format.ts';
import { queries } from '../data/queries.ts';
import { Loaded } from '../ui/States.tsx';
import { asCode } from '../ui/Text.tsx';
import { CodeState, withPlainBreaks } from './CodeListing.tsx';
import type { Hunk } from './code.worker.ts';
import { type ListedLine, Listing } from './Listing.tsx';
import { useJob } from './worker-jobs.ts';

const FAILURE = 'These versions cannot be compared';

export function Comparison({ from, to, title }: { from: RunSummary; to: RunSummary; title: string }): ReactNode {
  const [before, after] = [useQuery(queries.code(from)), useQuery(queries.code(to))];
  return (
    <Loaded query={before} failure={FAILURE}>
      {(first) => (
        <Loaded query={after} failure={FAILURE}>
          {(second) => {
            const doubtful = [first, second].find(({ text, state }) => text === null || state === 'altered');
            if (!doubtful) return <Diff before={first} after={second} title={title} />;
            return (
              <div className="toolbar">
                <strong>
                  {title}: the {doubtful === first ? 'first' : 'second'} version cannot be shown.
                </strong>
                <CodeState code={doubtful} />
              </div>
            );
          }}
        </Loaded>
      )}
    </Loaded>
  );
}

function Diff({ before, after, title }: { before: CodeView; after: CodeView; title: string }): ReactNode {
  const comparison = useJob('compare', withPlainBreaks(before.text ?? ''), withPlainBreaks(after.text ?? ''));
  const lines = useMemo(() => (comparison.data ?? []).flatMap(linesOf), [comparison.data]);
  const count = (sign: string): number => lines.filter((line) => line?.sign === sign).length;
  const summaryOf = (hunks: readonly Hunk[] | null): string => {
    if (hunks === null) return 'too much changed to compare line by line.';
    if (hunks.length > 0) return `${plural(count('+'), 'line')} added, ${count('-')} removed.`;
    return before.sha256 === after.sha256 ? 'the code is the same.' : 'only line endings or encoding differ.';
  };
  return (
    <Loaded query={comparison} failure={FAILURE}>
      {(hunks) => (
        <>
          <p className="toolbar">
            <strong>{title}:</strong> {summaryOf(hunks)}
          </p>
          <Listing label="Changes" items={lines}>
            {listed}
          </Listing>
        </>
      )}
    </Loaded>
  );
}

interface DiffLine {
  readonly sign: string;
  readonly text: string;
  readonly before: number | null;
  readonly after: number | null;
}

/** Null stands for the unchanged lines between two hunks. */
function linesOf({ oldStart, newStart, lines }: Hunk, index: number): (DiffLine | null)[] {
  let [before, after] = [oldStart, newStart];
  const numbered = lines.map((line) => {
    const sign = line.charAt(0);
    return {
      sign,
      text: line.slice(1),
      before: sign === ' ' || sign === '-' ? before++ : null,
      after: sign === ' ' || sign === '+' ? after++ : null,
    };
  });
  return index > 0 ? [null, ...numbered] : numbered;
}

const MARKS: Record<string, ListedLine['mark']> = { '+': ['ok', ''], '-': ['failed', ''] };

function listed(line: DiffLine | null): ListedLine {
  if (line === null) return { margin: '⋯', content: '', kind: 'gap' };
  const margin = (
    <span className="line-numbers">
      <span>{line.before}</span>
      <span>{line.after}</span>
      <span>{line.sign}</span>
    </span>
  );
  return { margin, content: asCode(line.text), mark: MARKS[line.sign], kind: line.sign === '\\' ? 'gap' : undefined };
}
