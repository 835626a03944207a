import './Findings.css';
import type { ReactNode } from 'react';
import type { Issue, IssueGroup, ProjectIntegrity } from '../../shared/api/integrity.ts';
import { CHECKS } from '../../shared/model/issue.ts';
import { capitalized, formatCount, formatPlace, listOf, plural } from '../../shared/text/format.ts';
import { Badge, Callout, SEVERITY_TONES } from '../ui/Badge.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Section } from '../ui/Section.tsx';
import { asLine, Text } from '../ui/Text.tsx';

/** A longer group starts folded. */
const FEW = 5;
const LONG_HASH = /\b([0-9a-f]{12})[0-9a-f]{52}\b/g;

interface FindingsProps {
  readonly integrity: ProjectIntegrity;
  readonly linksOf?: (issue: Issue) => ReactNode;
  readonly children?: ReactNode;
}

export function Findings({ integrity, linksOf, children }: FindingsProps): ReactNode {
  const { project, artifact_root, valid, checked, issue_counts, groups } = integrity;
  const { error = 0, warning = 0 } = issue_counts;
  const unlisted = groups.reduce((rest, { count }) => rest - count, error + warning);
  const examined = [
    checked.runs > 0 && plural(checked.runs, 'run'),
    checked.security_events > 0 && plural(checked.security_events, 'security decision'),
    checked.snapshot_records > 0 && plural(checked.snapshot_records, 'snapshot'),
    checked.debug_records > 0 && plural(checked.debug_records, 'debug record'),
  ].filter((part) => part !== false);
  return (
    <Section title={asLine(project)} note={asLine(artifact_root)}>
      <Callout tone={valid ? (warning > 0 ? 'unclear' : 'ok') : 'failed'}>
        <p>
          <strong>
            {valid ? 'No damage found' : `The evidence is damaged: ${plural(error, 'error')}`}
            {warning > 0 && `, with ${plural(warning, 'warning')}`}.
          </strong>{' '}
          {examined.length > 0 && `Checked ${listOf(examined)}.`}{' '}
          {unlisted > 0 &&
            `${plural(unlisted, 'finding is', 'findings are')} not listed, being about runs that were not selected.`}
        </p>
      </Callout>
      <div>
        {groups.map((group) => (
          <Group key={group.code + group.severity} group={group} linksOf={linksOf} />
        ))}
      </div>
      {children}
    </Section>
  );
}

function Group({
  group: { code, severity, count, issues },
  linksOf,
}: { group: IssueGroup } & Pick<FindingsProps, 'linksOf'>): ReactNode {
  return (
    <details className="issue-group" open={count <= FEW}>
      <summary>
        <Badge tone={SEVERITY_TONES[severity]}>{capitalized(severity)}</Badge>
        <strong>{CHECKS[code][1]}</strong>
        <code className="muted">{code}</code>
        <span className="muted pushed figure">{formatCount(count)}</span>
        <Disclosure />
      </summary>
      <ul>
        {issues.map((issue) => (
          <li key={`${formatPlace(issue)} ${issue.run_id} ${issue.message}`}>
            <p>
              <Text>{issue.message.replace(LONG_HASH, '$1…')}</Text>{' '}
              <code className="muted">
                <Text>{formatPlace(issue)}</Text>
              </code>
            </p>
            {linksOf?.(issue)}
          </li>
        ))}
        {count > issues.length && (
          <li className="muted">
            <p>
              And {formatCount(count - issues.length)} more. <code>statamcp-dashboard verify</code> lists them all.
            </p>
          </li>
        )}
      </ul>
    </details>
  );
}
