import type { ReactNode } from 'react';
import type { ReportSummary } from '../../shared/api/exports.ts';
import type { RunView } from '../../shared/api/run-view.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { duration } from '../../shared/labels/durations.ts';
import { list } from '../../shared/messages/message.ts';
import type { FactSource, Setting } from '../../shared/stata/facts/work.ts';
import { ShownStateBadge } from '../project/StateBadge.tsx';
import { Callout, ResultBadge } from '../ui/Badge.tsx';
import { Duration } from '../ui/RunLink.tsx';
import { Facts, Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';
import { AiStatement } from './AiStatement.tsx';
import { Blank } from './Blank.tsx';
import type { ReportedDoFile } from './do-files.ts';
import { type Program, type Replication, replicationOf, type Used } from './replication.ts';
import { Table } from './Table.tsx';

interface Props {
  readonly runs: readonly RunView[];
  readonly doFiles: readonly ReportedDoFile[];
  readonly summary: ReportSummary;
}

export function ForTheEditor({ runs, doFiles, summary }: Props): ReactNode {
  const { programs, outputs, datasets, settings } = replicationOf(doFiles, summary.outdated);
  const total = programs.reduce((sum, { run }) => sum + (run.duration_ms ?? 0), 0);
  const isTimed = programs.length > 1 && programs.every(({ run }) => run.duration_ms !== null);
  const hasInferred = [...outputs, ...datasets.flatMap(({ readings }) => readings)].some(
    ({ basis }) => basis === 'code',
  );
  return (
    <div className="part sections">
      <header className="stack">
        <h2>{say('report.editor')}</h2>
        <p className="muted">
          {say('report.editor.about')}
          {say.gap}
          {hasInferred && say('report.editor.inferred_note')}
        </p>
        <Gaps programs={programs} />
      </header>
      <Section title={say('report.editor.outputs')}>
        {outputs.length === 0 ? (
          <p>
            {say('report.editor.outputs.none')}
            {say.gap}
            <Blank />
          </p>
        ) : (
          <Table
            rows={outputs}
            columns={[
              ['report.column.file', (use) => <FileName uses={[use]} />, 'name'],
              [
                'report.column.program',
                ({ program }) => (
                  <span className="badges row">
                    <Text>{program.name}</Text> <Caveats {...program} />
                  </span>
                ),
              ],
              ['report.column.line', ({ code_lines }) => code_lines?.[0] ?? <Blank />, 'figure'],
              ['report.column.in_paper', () => <Blank />],
            ]}
          />
        )}
      </Section>
      <Section title={say('report.editor.datasets')}>
        {datasets.length === 0 ? (
          <p>
            {say('report.editor.datasets.none')}
            {say.gap}
            <Blank />
          </p>
        ) : (
          <Table
            rows={datasets}
            columns={[
              ['report.column.file', ({ readings }) => <FileName uses={readings} />, 'name'],
              [
                'report.column.read_by',
                ({ readings }) => <Text>{namesOf(readings.map(({ program }) => program))}</Text>,
              ],
              [
                'report.column.source',
                ({ madeBy }) =>
                  madeBy ? <Text>{say('report.editor.made_by', { program: madeBy.name })}</Text> : <Blank />,
              ],
            ]}
          />
        )}
      </Section>
      {programs.length > 0 && (
        <Section
          title={say('report.editor.order')}
          note={isTimed && say('report.editor.order.total', { time: duration(total) })}
        >
          <Table
            rows={programs}
            columns={[
              ['report.column.program', ({ name }, index) => <Text>{`${index + 1}. ${name}`}</Text>, 'name'],
              ['report.column.result', (program) => <Caveats {...program} always />],
              ['report.column.started', ({ run }) => <Time at={run.started_at} />, 'figure'],
              [
                'report.column.took',
                ({ run }) => (run.duration_ms === null ? <Blank /> : <Duration run={run} />),
                'figure',
              ],
            ]}
          />
        </Section>
      )}
      <Software settings={settings} />
      <AiStatement runs={runs} isSelection={runs.length < summary.runs_in_all} />
    </div>
  );
}

function Gaps({ programs }: Pick<Replication, 'programs'>): ReactNode {
  const unseen = programs.filter(({ run }) => run.work === null);
  const unresolved = programs.reduce((sum, { run }) => sum + (run.work?.unseen.unresolved_paths ?? 0), 0);
  if (unseen.length + unresolved === 0) return null;
  const files = list(unseen.map(({ name }) => name));
  return (
    <Callout tone="unclear">
      {unseen.length > 0 && (
        <p>
          <Text>{say('report.editor.unseen', { count: unseen.length, files })}</Text>
        </p>
      )}
      {unresolved > 0 && <p>{say('report.editor.unresolved', { count: unresolved })}</p>}
    </Callout>
  );
}

function FileName({ uses }: { uses: readonly Used[] }): ReactNode {
  return (
    <>
      <Text>{uses[0]?.path ?? ''}</Text>{' '}
      {uses.every(({ basis }) => basis === 'code') && (
        <span className="muted small">{say('report.editor.inferred')}</span>
      )}
    </>
  );
}

/** What a run wrote may not be what its do-file would write now. */
function Caveats({ run, outdated, always = false }: Program & { always?: boolean }): ReactNode {
  return (
    <span className="badges row">
      {(always || run.result !== 'ok') && <ResultBadge run={run} />}
      {outdated && <ShownStateBadge state={outdated} />}
    </span>
  );
}

function Software({ settings }: Pick<Replication, 'settings'>): ReactNode {
  const each = (kind: Setting['kind'], note: (alike: Replication['settings']) => ReactNode): ReactNode => {
    const values = groupBy(settings, (setting) => (setting.kind === kind ? setting.value : null));
    if (values.size === 0) return <Blank code="report.editor.none_shown" />;
    return (
      <ul>
        {[...values].map(([value, alike]) => (
          <li key={value}>
            <code>
              <Text>{value}</Text>
            </code>{' '}
            <span className="muted">{note(alike)}</span>
          </li>
        ))}
      </ul>
    );
  };
  const programs = (alike: Replication['settings']): ReactNode => (
    <Text>{namesOf(alike.map(({ program }) => program))}</Text>
  );
  const version = (alike: Replication['settings']): ReactNode => {
    const details = [...new Set(alike.flatMap(({ detail }) => detail ?? []))];
    return details.length > 0 ? <Text>{details.join('; ')}</Text> : <Blank code="report.editor.package_version" />;
  };
  return (
    <Section title={say('report.editor.software')}>
      <Facts
        facts={[
          [say('report.editor.stata'), each('stata', () => null)],
          [say('report.editor.version'), each('version', programs)],
          [say('report.editor.packages'), each('package', version)],
          [
            say('report.editor.seeds'),
            each('seed', (alike) => (
              <Text>
                {say('common.verbatim', { text: list([...new Set(alike.map(placeOf))], 'and', alike.length) })}
              </Text>
            )),
          ],
          [say('report.editor.computer'), <Blank key="blank" />],
        ]}
      />
    </Section>
  );
}

function placeOf({ program: { name }, code_lines }: FactSource & { program: Program }): string {
  return code_lines ? say('report.editor.place', { program: name, line: code_lines[0] }) : name;
}

function namesOf(programs: readonly Program[]): string {
  return say('common.verbatim', { text: list([...new Set(programs.map(({ name }) => name))], 'and', 4) });
}
