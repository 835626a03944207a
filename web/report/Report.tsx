import './Report.css';
import './print.css';
import { type ReactNode, useState } from 'react';
import type { ReportData, ReportedRun } from '../../shared/api/exports.ts';
import { keyOf } from '../data/address.ts';
import { DrawsEveryRow } from '../ui/Rows.tsx';
import { say } from '../ui/say.ts';
import { doFilesOf } from './do-files.ts';
import { ForTheEditor } from './ForTheEditor.tsx';
import { ReportRun } from './ReportRun.tsx';
import { Summary } from './Summary.tsx';

/** In a report of more runs than this, each starts folded, and is drawn when it is unfolded. */
const FEW_RUNS = 3;

export function Report({ summary, runs }: ReportData): ReactNode {
  const views = runs.map(({ view }) => view);
  const doFiles = doFilesOf(views);
  return (
    <main className="report sections">
      <Summary summary={summary} runs={views} doFiles={doFiles} />
      {summary.options.results && <ForTheEditor runs={views} doFiles={doFiles} summary={summary} />}
      <p className="on-paper muted">{say('report.runs.on_paper')}</p>
      <Runs runs={runs} />
    </main>
  );
}

function Runs({ runs }: { runs: readonly ReportedRun[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(runs.length <= FEW_RUNS);
  return (
    <section className="part runs">
      <header className="row">
        <h2>{say('report.runs')}</h2>
        <span className="hint muted small">{say('report.runs.printing')}</span>
        <button type="button" className="button quiet pushed" onClick={() => setShowsAll(!showsAll)}>
          {say(showsAll ? 'report.fold' : 'report.unfold')}
        </button>
      </header>
      <DrawsEveryRow value>
        {runs.map((run) => (
          <ReportRun key={`${keyOf(run.view)} ${showsAll}`} run={run} startsOpen={showsAll} />
        ))}
      </DrawsEveryRow>
    </section>
  );
}
