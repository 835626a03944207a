import type { ReactNode } from 'react';
import type { DecisionView, RunView } from '../../shared/api/run-view.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { riskLabel, stageLabel } from '../../shared/labels/security.ts';
import { capitalized, formatPlace, listOf } from '../../shared/text/format.ts';
import { Badge, EFFECT_TONES } from '../ui/Badge.tsx';
import { type Fact, Facts, Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';

/** `children` shows the flagged lines, where there is code to show. */
export function Decisions({ run: { decisions }, children }: { run: RunView; children?: ReactNode }): ReactNode {
  if (decisions.length === 0) return null;
  return (
    <Section title={decisions.length === 1 ? 'Security decision' : 'Security decisions'}>
      {decisions.map((decision, index) => (
        <div key={formatPlace(decision)} className="stack">
          <p>
            <Badge tone={EFFECT_TONES[decision.standing]}>
              {decision.standing === 'prevented' ? say('status.blocked') : say(`effect.${decision.standing}`)}:{' '}
              <Text>{say(riskLabel(decision.risk_type))}</Text>.
            </Badge>{' '}
            <Text>{decision.meaning}</Text>
          </p>
          {index === 0 && children}
          <Facts facts={factsOf(decision)} />
        </div>
      ))}
    </Section>
  );
}

function factsOf(decision: DecisionView): Fact[] {
  const { stage, risk_type, setting, links_agree, findings } = decision;
  return [
    ['Findings', findings.length > 0 && <Findings findings={findings} />],
    [
      'Stage',
      <>
        <Text>{say(stageLabel(stage))}</Text>{' '}
        <code className="muted">
          <Text>{[stage, risk_type].filter(Boolean).join(' · ')}</Text>
        </code>
      </>,
    ],
    ['Governed by', setting],
    [
      'Records',
      <>
        {links_agree ? (
          'The run and the decision agree.'
        ) : (
          <Badge tone="failed">The run and the decision disagree.</Badge>
        )}{' '}
        <code className="muted">
          <Text>{formatPlace(decision)}</Text>
        </code>
      </>,
    ],
  ];
}

/** One entry for each kind of finding, with all of its lines. */
function Findings({ findings }: Pick<DecisionView, 'findings'>): ReactNode {
  const kinds = groupBy(findings, ({ type, rule_id }) => [type, rule_id].filter(Boolean).join(' · '));
  return (
    <ul>
      {[...kinds].map(([kind, ofKind]) => {
        const lines = ofKind.flatMap(({ line }) => line ?? []);
        const where = lines.length === 0 ? '' : `${lines.length === 1 ? 'line' : 'lines'} ${listOf(lines, 50)}: `;
        return (
          <li key={kind}>
            {capitalized(`${where}${ofKind[0]?.meaning}`)}{' '}
            <code className="muted">
              <Text>{kind}</Text>
            </code>
          </li>
        );
      })}
    </ul>
  );
}
