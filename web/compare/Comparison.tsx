import './compare.css';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CodeView } from '../../shared/api/stata.ts';
import { queries, type RunRef } from '../data/queries.ts';
import { CodeState } from '../stata/CodeListing.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { CodeDiff } from './CodeDiff.tsx';
import { ResultsDiff } from './ResultsDiff.tsx';

/** What differs between two runs: their results, and beside them their code. */
export function Comparison({ from, to }: { from: RunRef; to: RunRef }): ReactNode {
  const runs = [useQuery(queries.run(from)), useQuery(queries.run(to))] as const;
  const codes = [useQuery(queries.exactCode(from)), useQuery(queries.exactCode(to))] as const;
  const failure = say('compare.failure');
  return (
    <div className="comparison">
      <div>
        <Loaded query={runs[0]} failure={failure}>
          {(before) => (
            <Loaded query={runs[1]} failure={failure}>
              {(after) => <ResultsDiff before={before} after={after} />}
            </Loaded>
          )}
        </Loaded>
        <Loaded query={codes[0]} failure={failure}>
          {(before) => (
            <Loaded query={codes[1]} failure={failure}>
              {(after) => <Code before={before} after={after} />}
            </Loaded>
          )}
        </Loaded>
      </div>
    </div>
  );
}

function Code({ before, after }: { before: CodeView; after: CodeView }): ReactNode {
  const title = say('compare.code');
  const [first, second] = [before, after].map(({ text, exact }) => (exact ? text : null));
  if (first != null && second != null)
    return <CodeDiff title={title} before={first} after={second} isSame={before.sha256 === after.sha256} />;
  return (
    <Section title={title}>
      <p>{say(first == null ? 'compare.code.noFirst' : 'compare.code.noSecond')}</p>
      <div>
        <CodeState code={first == null ? before : after} />
      </div>
    </Section>
  );
}
