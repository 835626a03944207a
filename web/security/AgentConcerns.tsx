import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Security } from '../../shared/api/insight.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { formatCount } from '../../shared/text/format.ts';
import { type Bar, BarList } from '../charts/BarList.tsx';
import { runsHref } from '../data/address.ts';
import type { Answer } from '../data/queries.ts';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { LatestRuns } from './LatestRuns.tsx';

interface AgentConcernsProps extends Answer<Security> {
  /** The open formats that an agent records. */
  readonly formats: readonly string[];
}

export function AgentConcerns({
  formats,
  query,
  vtcode: { blocks, reasons, flagged, latest_flagged },
}: AgentConcernsProps): ReactNode {
  const blockTerms = `${writeTerm('format', ...formats)} status:blocked`;
  const bars = reasons.map(
    ({ value, count }): Bar => ({
      href: runsHref(query, blockTerms, writeTerm('reason', value)),
      count,
      label: <Text>{value}</Text>,
      figure: formatCount(count),
      parts: [['blocked', count]],
    }),
  );
  const countOf = (count: number, terms: string): ReactNode =>
    count > 0 && (
      <Link className="link" href={runsHref(query, terms)} data-count={count}>
        {say('security.calls', { count })}
      </Link>
    );
  return (
    <>
      <Section title={say('security.agentBlocks')} note={countOf(blocks, blockTerms)}>
        <BarList bars={bars} empty={say(blocks > 0 ? 'security.noReason' : 'security.noAgentBlocks')} />
      </Section>
      <LatestRuns
        title={say('security.injections')}
        note={countOf(flagged, 'is:flagged')}
        runs={latest_flagged}
        empty={say('security.noInjections')}
      />
    </>
  );
}
