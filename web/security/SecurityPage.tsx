import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { DecisionGroup, Security } from '../../shared/api/insight.ts';
import type { ServerStatus } from '../../shared/api/status.ts';
import { riskLabel, stageLabel } from '../../shared/labels/security.ts';
import { EFFECTS } from '../../shared/model/vocabulary.ts';
import { fileTerm } from '../../shared/query/edit.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { formatCount, plural } from '../../shared/text/format.ts';
import { type Bar, BarList } from '../charts/BarList.tsx';
import { Tiles } from '../charts/Tiles.tsx';
import { keyOf, runsHref, useParam } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { EFFECT_TONES } from '../ui/Badge.tsx';
import { InsightPage, PeriodPicker } from '../ui/InsightPage.tsx';
import { RunLink } from '../ui/RunLink.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Path, Text } from '../ui/Text.tsx';
import { GuardOff } from './GuardOff.tsx';
import { VtCodeConcerns } from './VtCodeConcerns.tsx';

export function SecurityPage({ status }: { status: ServerStatus }): ReactNode {
  const query = useParam('q');
  const hasVtCode = status.projects.some(({ format }) => format === 'vtcode');
  return (
    <InsightPage title="Security" tools={<PeriodPicker />}>
      <Loaded query={useQuery(queries.security(query))} failure="The decisions cannot be shown">
        {(security) => (
          <div className="columns">
            <Lead security={security} />
            <Tiles
              tiles={EFFECTS.map((standing) => ({
                href: runsHref(query, `decision:${standing}`),
                tone: EFFECT_TONES[standing],
                label: say(`effect.${standing}`),
                count: security.decisions[standing],
              }))}
            />
            <GuardOff periods={security.guard_off} />
            <RepeatedAttempts repeated={security.repeated} query={query} />
            {hasVtCode && <VtCodeConcerns concerns={security.vtcode} query={query} />}
            {security.by_source.length + security.latest_blocks.length > 0 && (
              <Decisions security={security} query={query} />
            )}
          </div>
        )}
      </Loaded>
    </InsightPage>
  );
}

function Lead({ security: { decisions, without_run } }: { security: Security }): ReactNode {
  const total = decisions.prevented + decisions.warned + decisions.inconsistent;
  return (
    <p className="lead">
      MCP-for-Stata recorded {total === 0 ? 'no security decision' : plural(total, 'security decision')}.{' '}
      {total > 0 &&
        'Prevented calls were blocked; warned ones were let through; inconsistent ones have records that disagree.'}{' '}
      {without_run > 0 && (
        <Link href="/integrity">
          {plural(without_run, 'decision names', 'decisions name')} a run that no ledger has.
        </Link>
      )}
    </p>
  );
}

function Decisions({ security, query }: { security: Security; query: string }): ReactNode {
  const barsOf = (groups: readonly DecisionGroup[], key: string, labelOf: (value: string) => ReactNode): Bar[] =>
    groups.map(({ value, counts }) => ({
      href: runsHref(
        query,
        key === 'file' ? `${fileTerm(value)} ${writeTerm('decision', ...EFFECTS)}` : writeTerm(key, value),
      ),
      label: labelOf(value),
      figure: EFFECTS.flatMap((standing) =>
        counts[standing] ? `${formatCount(counts[standing])} ${standing}` : [],
      ).join(', '),
      parts: EFFECTS.map((standing) => [EFFECT_TONES[standing], counts[standing]]),
    }));
  return (
    <>
      <Section title="By risk">
        <BarList bars={barsOf(security.by_risk, 'risk', (risk) => <Text>{say(riskLabel(risk))}</Text>)} empty="None." />
      </Section>
      <Section title="By stage">
        <BarList
          bars={barsOf(security.by_stage, 'stage', (stage) => <Text>{say(stageLabel(stage))}</Text>)}
          empty="None."
        />
      </Section>
      <Section title="By source">
        <BarList bars={barsOf(security.by_source, 'file', (path) => <Path>{path}</Path>)} empty="None." />
      </Section>
      <Section title="Latest blocks">
        <div>
          {security.latest_blocks.map((run) => (
            <RunLink key={keyOf(run)} run={run} />
          ))}
          {security.latest_blocks.length === 0 && <p className="muted">No call was blocked.</p>}
        </div>
      </Section>
    </>
  );
}

function RepeatedAttempts({ repeated, query }: Pick<Security, 'repeated'> & { query: string }): ReactNode {
  const bars = repeated.map(
    ({ path, blocks }): Bar => ({
      href: runsHref(query, 'status:blocked', fileTerm(path)),
      label: <Path>{path}</Path>,
      figure: plural(blocks, 'block'),
      parts: [['blocked', blocks]],
    }),
  );
  return (
    <Section title="Repeated attempts" note="Blocked more than once on one target">
      <BarList bars={bars} empty="No target was blocked twice." />
    </Section>
  );
}
