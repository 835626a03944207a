import './Report.css';
import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { ReportData, ReportedRun } from '../../shared/api/exports.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { RESULTS } from '../../shared/model/vocabulary.ts';
import { formatCount, listOf, plural } from '../../shared/text/format.ts';
import { keyOf } from '../data/address.ts';
import { Contents } from '../exports/Contents.tsx';
import { Issues } from '../integrity/Issues.tsx';
import { Badge } from '../ui/Badge.tsx';
import { DrawsEveryRow } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';
import { ReportRun } from './ReportRun.tsx';

/** In a report of more runs than this, each starts folded and is drawn when it is opened or printed. */
const FEW_RUNS = 10;

export function Report({ summary, runs }: ReportData): ReactNode {
  const { created_at, options, runs_in_all, results, integrity, contents } = summary;
  const [showsAll, setShowsAll] = useState(runs.length <= FEW_RUNS);
  useEffect(() => window.addEventListener('beforeprint', () => flushSync(() => setShowsAll(true))), []);
  return (
    <main className="report sections">
      <header className="stack">
        <h1>
          Audit report: <Text>{listOf(integrity.map(({ project }) => project))}</Text>
        </h1>
        <p>
          {formatCount(runs.length)} of {plural(runs_in_all, 'recorded run')}
          {options.query && (
            <>
              , selected by{' '}
              <code>
                <Text>{options.query}</Text>
              </code>
            </>
          )}
          . Made on <Time at={created_at} /> by statamcp-dashboard.
        </p>
        <p className="results row">
          {RESULTS.filter((result) => results[result] > 0).map((result) => (
            <Badge key={result} tone={result}>
              {formatCount(results[result])} {say(`result.${result}`)}
            </Badge>
          ))}
        </p>
      </header>
      {integrity.map((project) => (
        <Issues key={project.project} integrity={project} />
      ))}
      <Limits runs={runs} />
      <Section title="What this file holds">
        <Contents contents={contents} />
      </Section>
      <Section
        title="Runs"
        note={
          <button type="button" className="button quiet" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Fold all' : 'Unfold all'}
          </button>
        }
      >
        <div>
          <DrawsEveryRow value>
            {runs.map((run) => (
              <ReportRun key={keyOf(run.view)} run={run} startsOpen={showsAll} />
            ))}
          </DrawsEveryRow>
        </div>
      </Section>
    </main>
  );
}

/** The integrity findings stand above, so these are the notes alone. */
function Limits({ runs }: { runs: readonly ReportedRun[] }): ReactNode {
  const notes = groupBy(
    runs.flatMap(({ view }) => view.limitations),
    ({ severity, message }) => (severity === 'note' ? message : null),
  );
  return (
    <Section title="Limitations">
      <ul className="points">
        <li>This is a reading of the evidence, and proves nothing by itself. To check it, ask for a bundle.</li>
        <li>
          “Completed” means only that a tool returned. A run is OK only when its own log shows the do-file ending
          without an error.
        </li>
        {[...notes].map(([message, alike]) => (
          <li key={message}>
            {plural(alike.length, 'run')}: <Text>{message}</Text>
          </li>
        ))}
      </ul>
    </Section>
  );
}
