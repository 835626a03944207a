import type { ReactNode } from 'react';
import type { ReportSummary } from '../../shared/api/exports.ts';
import type { RunView } from '../../shared/api/run-view.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { list, message } from '../../shared/messages/message.ts';
import { RESULTS } from '../../shared/model/vocabulary.ts';
import { formatCount } from '../../shared/text/format.ts';
import { Contents } from '../exports/Contents.tsx';
import { Issues } from '../integrity/Issues.tsx';
import { Badge, ResultBadge } from '../ui/Badge.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { fullTime, Time } from '../ui/Time.tsx';
import { daysOf } from './days.ts';
import type { ReportedDoFile } from './do-files.ts';
import { Table } from './Table.tsx';

/** These keep the summary within two printed pages. */
const MOST_DO_FILES = 20;
const MOST_NOTES = 4;

interface SummaryProps {
  readonly summary: ReportSummary;
  readonly runs: readonly RunView[];
  readonly doFiles: readonly ReportedDoFile[];
}

export function Summary({ summary, runs, doFiles }: SummaryProps): ReactNode {
  const { created_at, options, runs_in_all, results, integrity, contents, credentials_removed } = summary;
  const scope = { count: runs.length, all: runs_in_all };
  const period = daysOf(runs);
  return (
    <>
      <header className="stack">
        <h1>
          <Text>{say('report.title', { projects: list(integrity.map(({ project }) => project)) })}</Text>
        </h1>
        <p>
          <Text>
            {options.query ? say('report.scope_query', { ...scope, query: options.query }) : say('report.scope', scope)}
          </Text>
          {say.gap}
          {period && say('report.period', period)}
          {say.gap}
          {say('report.made', { time: fullTime(created_at) })}
        </p>
        <p className="badges row">
          {RESULTS.filter((result) => results[result] > 0).map((result) => (
            <Badge key={result} tone={result}>
              {say('report.result_count', { count: results[result], result: message(`result.${result}`) })}
            </Badge>
          ))}
        </p>
      </header>
      {doFiles.length > 0 && <DoFiles doFiles={doFiles} />}
      {integrity.map((project) => (
        <Issues
          key={project.project}
          integrity={project}
          title={say('report.integrity', { project: project.project })}
        />
      ))}
      <Limits runs={runs} />
      <Section title={say('report.contents')} note={say('export.credentials_removed', { count: credentials_removed })}>
        <Contents contents={contents} />
      </Section>
    </>
  );
}

function DoFiles({ doFiles }: Pick<SummaryProps, 'doFiles'>): ReactNode {
  const hidden = doFiles.length - MOST_DO_FILES;
  return (
    <Section title={say('report.do_files')} note={say('report.do_files.note')}>
      <Table
        rows={doFiles.slice(-MOST_DO_FILES)}
        columns={[
          ['report.column.do_file', ({ name }) => <Text>{name}</Text>, 'name'],
          ['report.column.last_attempt', ({ last }) => <Outcome run={last} />],
          ['report.column.attempts', ({ attempts }) => formatCount(attempts), 'figure'],
          ['report.column.started', ({ last }) => <Time at={last.started_at} />, 'figure'],
        ]}
      />
      {hidden > 0 && <p className="muted">{say('report.do_files.more', { count: hidden })}</p>}
    </Section>
  );
}

function Outcome({ run }: { run: RunView }): ReactNode {
  return (
    <span className="badges row">
      <ResultBadge run={run} />
      {run.notices.map((notice) => (
        <Badge key={notice} tone="unclear">
          {say(`notice.${notice}`)}
        </Badge>
      ))}
    </span>
  );
}

/** The integrity issues stand above, so these are the notes alone. */
function Limits({ runs }: Pick<SummaryProps, 'runs'>): ReactNode {
  const all = runs.flatMap(({ limitations }) => limitations);
  const notes = [...groupBy(all, (note) => (note.severity === 'note' ? note.message : null))].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return (
    <Section title={say('report.limits')}>
      <ul className="points">
        <li>{say('report.limits.reading')}</li>
        <li>{say('report.limits.ok')}</li>
        <li>{say('report.limits.outside')}</li>
        {say.language !== 'en' && <li>{say('common.translated')}</li>}
        {notes.slice(0, MOST_NOTES).map(([note, alike]) => (
          <li key={note}>
            <Text>{say('report.limits.note', { count: alike.length, note })}</Text>
          </li>
        ))}
        {notes.length > MOST_NOTES && <li>{say('report.limits.more', { count: notes.length - MOST_NOTES })}</li>}
      </ul>
    </Section>
  );
}
