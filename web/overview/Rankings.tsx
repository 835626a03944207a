import type { ReactNode } from 'react';
import type { FileActivity, Overview } from '../../shared/api/insight.ts';
import { duration } from '../../shared/labels/durations.ts';
import { fileTerm } from '../../shared/query/edit.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { formatCount, plural } from '../../shared/text/format.ts';
import { type Bar, BarList } from '../charts/BarList.tsx';
import { runsHref } from '../data/address.ts';
import { withParams } from '../data/client.ts';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Path, Text } from '../ui/Text.tsx';

export function Rankings({ overview, query }: { overview: Overview; query: string }): ReactNode {
  const ofFile = (tool: string, path: string): string => `${query} tool:${tool} ${fileTerm(path)}`.trim();
  const attempts =
    (tool: string) =>
    (file: FileActivity): Bar => ({
      href: runsHref(ofFile(tool, file.path)),
      label: <Path>{file.path}</Path>,
      figure: [plural(file.runs, 'run'), ...(file.problems > 0 ? [plural(file.problems, 'problem')] : [])].join(', '),
      parts: [
        ['completed', file.runs - file.problems],
        ['failed', file.problems],
      ],
    });
  const slowest = overview.slowest.map(
    ({ path, longest_ms }): Bar => ({
      href: withParams('/', { q: ofFile('stata_do', path), sort: 'longest' }),
      label: <Path>{path}</Path>,
      figure: say(duration(longest_ms)),
      parts: [['completed', longest_ms]],
    }),
  );
  const errors = overview.return_codes.map(
    ({ value, count, message }): Bar => ({
      href: runsHref(query, `rc:${value}`),
      label: (
        <>
          r({value}){'\u2002'}
          <span className="muted">
            <Text>{message}</Text>
          </span>
        </>
      ),
      figure: formatCount(count),
      parts: [['failed', count]],
    }),
  );
  const clients = overview.clients.map(
    ({ value, count }): Bar => ({
      href: runsHref(query, writeTerm('client', value)),
      label: <Text>{value}</Text>,
      figure: formatCount(count),
      parts: [['completed', count]],
    }),
  );
  return (
    <>
      <Section title="Commonest Stata errors" note="With the latest message of each">
        <BarList bars={errors} empty="No log shows a Stata error." />
      </Section>
      <Section title="Most retried do-files" note="By attempts">
        <BarList bars={overview.most_retried.map(attempts('stata_do'))} empty="No do-file was tried twice." />
      </Section>
      <Section title="Slowest do-files" note="By their longest run">
        <BarList bars={slowest} empty="No do-file was run." />
      </Section>
      <Section title="Data files inspected" note="By calls, blocked ones too">
        <BarList bars={overview.data_files.map(attempts('get_data_info'))} empty="No data file was inspected." />
      </Section>
      <Section title="Clients" note="As they named themselves">
        <BarList bars={clients} empty="No client gave its name." />
      </Section>
    </>
  );
}
