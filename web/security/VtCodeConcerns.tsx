import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Security } from '../../shared/api/insight.ts';
import { writeValue } from '../../shared/query/syntax.ts';
import { formatCount, plural } from '../../shared/text/format.ts';
import { type Bar, BarList } from '../charts/BarList.tsx';
import { keyOf, runsHref } from '../data/address.ts';
import { RunLink } from '../ui/RunLink.tsx';
import { Section } from '../ui/Section.tsx';
import { Text } from '../ui/Text.tsx';

const BLOCKS = 'format:vtcode status:blocked';

export function VtCodeConcerns({ concerns, query }: { concerns: Security['vtcode']; query: string }): ReactNode {
  const reasons = concerns.reasons.map(
    ({ value, count }): Bar => ({
      href: runsHref(query, BLOCKS, writeValue(value)),
      label: <Text>{value}</Text>,
      figure: formatCount(count),
      parts: [['blocked', count]],
    }),
  );
  const countOf = (count: number, terms: string): ReactNode =>
    count > 0 && (
      <Link className="link" href={runsHref(query, terms)}>
        {plural(count, 'call')}
      </Link>
    );
  return (
    <>
      <Section title="Blocked by VT Code" note={countOf(concerns.blocks, BLOCKS)}>
        <BarList bars={reasons} empty={concerns.blocks > 0 ? 'No reason was recorded.' : 'VT Code blocked no call.'} />
      </Section>
      <Section title="Possible prompt injections" note={countOf(concerns.flagged, 'is:flagged')}>
        <div>
          {concerns.latest_flagged.map((run) => (
            <RunLink key={keyOf(run)} run={run} />
          ))}
          {concerns.flagged === 0 && <p className="muted">VT Code flagged no result.</p>}
        </div>
      </Section>
    </>
  );
}
