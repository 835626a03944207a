import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Overview } from '../../../shared/api/insight.ts';
import { duration } from '../../../shared/labels/durations.ts';
import { writeTerm } from '../../../shared/query/syntax.ts';
import { formatCount } from '../../../shared/text/format.ts';
import { runsHref } from '../../data/address.ts';
import { Section } from '../../ui/Section.tsx';
import { say } from '../../ui/say.ts';
import { Text } from '../../ui/Text.tsx';

const PERCENTILES = ['p50', 'p90', 'p99', 'max'] as const;

export function Durations({ durations, query }: Pick<Overview, 'durations'> & { query: string }): ReactNode {
  return (
    <Section title={say('project.durations.title')} note={say('project.durations.note')}>
      <table className="linked">
        <thead>
          <tr>
            <th>{say('project.durations.tool')}</th>
            {(['ended', ...PERCENTILES] as const).map((key) => (
              <th key={key} className="figure">
                {say(`project.durations.${key}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {durations.map((row) => (
            <tr key={row.tool}>
              <th scope="row">
                <Text>{row.tool}</Text>
              </th>
              <td className="figure">
                <Link href={runsHref(query, writeTerm('tool', row.tool), 'duration:>=0ms')} data-count={row.runs}>
                  {formatCount(row.runs)}
                </Link>
              </td>
              {PERCENTILES.map((key) => (
                <td key={key} className="figure">
                  {say(duration(row[key]))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
