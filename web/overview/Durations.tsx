import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Overview } from '../../shared/api/insight.ts';
import { duration } from '../../shared/labels/durations.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { formatCount } from '../../shared/text/format.ts';
import { runsHref } from '../data/address.ts';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';

const PERCENTILES = [
  ['p50', 'Median'],
  ['p90', '90%'],
  ['p99', '99%'],
  ['max', 'Longest'],
] as const;

export function Durations({ durations, query }: Pick<Overview, 'durations'> & { query: string }): ReactNode {
  return (
    <Section title="How long calls take" note="Percentiles, by tool">
      <table className="linked">
        <thead>
          <tr>
            <th>Tool</th>
            <th className="figure">Ended</th>
            {PERCENTILES.map(([key, name]) => (
              <th key={key} className="figure">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {durations.map((row) => {
            const tool = writeTerm('tool', row.tool);
            return (
              <tr key={row.tool}>
                <th scope="row">
                  <Text>{row.tool}</Text>
                </th>
                <td className="figure">
                  <Link href={runsHref(query, tool, 'duration:>=0ms')}>{formatCount(row.runs)}</Link>
                </td>
                {PERCENTILES.map(([key]) => (
                  <td key={key} className="figure">
                    <Link href={runsHref(query, tool, `duration:>=${row[key]}ms`)}>{say(duration(row[key]))}</Link>
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Section>
  );
}
