import type { ReactNode } from 'react';
import type { EffectCounts, Security } from '../../shared/api/insight.ts';
import { riskLabel, stageLabel } from '../../shared/labels/security.ts';
import { list, message } from '../../shared/messages/message.ts';
import { EFFECTS } from '../../shared/model/vocabulary.ts';
import { fileTerm } from '../../shared/query/edit.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { type Bar, BarList } from '../charts/BarList.tsx';
import { runsHref } from '../data/address.ts';
import type { Answer } from '../data/queries.ts';
import { EFFECT_TONES } from '../ui/Badge.tsx';
import { ProjectTag, useProjectTerm } from '../ui/ProjectTag.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Path, Text } from '../ui/Text.tsx';

interface DecisionGroupsProps {
  readonly security: Answer<Security>;
  readonly by: 'byRisk' | 'byStage' | 'bySource';
}

export function DecisionGroups({ security, by }: DecisionGroupsProps): ReactNode {
  const { query, by_risk, by_stage, by_source } = security;
  const projectTerm = useProjectTerm();
  const barOf = (counts: EffectCounts, label: ReactNode, ...terms: string[]): Bar => {
    const parts = EFFECTS.filter((effect) => counts[effect] > 0);
    return {
      href: runsHref(query, ...terms),
      count: parts.reduce((sum, effect) => sum + counts[effect], 0),
      label,
      figure: say('common.verbatim', {
        text: list(parts.map((effect) => message(`security.${effect}`, { count: counts[effect] }))),
      }),
      parts: parts.map((effect) => [EFFECT_TONES[effect], counts[effect]]),
    };
  };
  const groups = {
    byRisk: by_risk.map(({ value, counts }) =>
      barOf(counts, <Text>{say(riskLabel(value))}</Text>, writeTerm('risk', value)),
    ),
    byStage: by_stage.map(({ value, counts }) =>
      barOf(counts, <Text>{say(stageLabel(value))}</Text>, writeTerm('stage', value)),
    ),
    bySource: by_source.map(({ project, value, counts }) =>
      barOf(
        counts,
        <Source project={project} path={value} />,
        fileTerm(value),
        projectTerm(project),
        writeTerm('decision', ...EFFECTS),
      ),
    ),
  };
  return (
    <Section title={say(`security.${by}`)}>
      <BarList bars={groups[by]} empty={say('common.nothing')} />
    </Section>
  );
}

export function RepeatedAttempts({ query, repeated }: Answer<Security>): ReactNode {
  const projectTerm = useProjectTerm();
  const bars = repeated.map(
    ({ project, path, blocks }): Bar => ({
      href: runsHref(query, 'status:blocked', fileTerm(path), projectTerm(project)),
      count: blocks,
      label: <Source project={project} path={path} />,
      figure: say('security.blocks', { count: blocks }),
      parts: [['blocked', blocks]],
    }),
  );
  return (
    <Section title={say('security.repeated')} note={say('security.repeatedNote')}>
      <BarList bars={bars} empty={say('security.noneRepeated')} />
    </Section>
  );
}

function Source({ project, path }: { project: string; path: string }): ReactNode {
  return (
    <span className="row">
      <span className="clipped">
        <Path>{path}</Path>
      </span>
      <ProjectTag project={project} />
    </span>
  );
}
