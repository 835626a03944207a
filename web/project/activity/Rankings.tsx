import type { ReactNode } from 'react';
import type { FileActivity, Overview } from '../../../shared/api/insight.ts';
import { duration } from '../../../shared/labels/durations.ts';
import type { CallKind } from '../../../shared/model/vocabulary.ts';
import { writeTerm } from '../../../shared/query/syntax.ts';
import { formatCount } from '../../../shared/text/format.ts';
import { type Bar, BarList } from '../../charts/BarList.tsx';
import { runsHref } from '../../data/address.ts';
import { withParams } from '../../data/client.ts';
import type { Answer } from '../../data/queries.ts';
import { ProjectTag } from '../../ui/ProjectTag.tsx';
import { Section } from '../../ui/Section.tsx';
import { say } from '../../ui/say.ts';
import { Path, Text } from '../../ui/Text.tsx';
import { callsOn } from '../addresses.ts';

const RANKINGS = {
  errors: ({ return_codes }, query) =>
    return_codes.map(({ value, count, message }) => ({
      href: runsHref(query, `rc:${value}`),
      count,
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
    })),
  retried: ({ most_retried }, query) => most_retried.map((file) => callsBar(file, 'do_file', query)),
  slowest: ({ slowest }, query) =>
    slowest.map((file) => ({
      ...callsBar(file, 'do_file', query),
      href: withParams('/', { q: `${query} ${callsOn(file, 'do_file')}`.trim(), sort: 'longest' }),
      figure: say(duration(file.longest_ms)),
      parts: [['completed', file.longest_ms]],
    })),
  inspected: ({ data_files }, query) => data_files.map((file) => callsBar(file, 'data_file', query)),
  clients: ({ clients }, query) =>
    clients.map(({ value, count }) => ({
      href: runsHref(query, writeTerm('client', value)),
      count,
      label: <Text>{value}</Text>,
      figure: formatCount(count),
      parts: [['completed', count]],
    })),
} satisfies Record<string, (overview: Overview, query: string) => Bar[]>;

interface RankingProps {
  readonly of: keyof typeof RANKINGS;
  readonly overview: Answer<Overview>;
}

export function Ranking({ of, overview }: RankingProps): ReactNode {
  return (
    <Section title={say(`project.${of}.title`)} note={say(`project.${of}.note`)}>
      <BarList bars={RANKINGS[of](overview, overview.query)} empty={say(`project.${of}.none`)} />
    </Section>
  );
}

function callsBar(file: FileActivity, kind: CallKind, query: string): Bar {
  return {
    href: runsHref(query, callsOn(file, kind)),
    count: file.runs,
    label: (
      <>
        <Path>{file.path}</Path> <ProjectTag project={file.project} />
      </>
    ),
    figure: say('common.runs', { count: file.runs }),
    parts: [
      ['completed', file.runs - file.problems],
      ['failed', file.problems],
    ],
  };
}
