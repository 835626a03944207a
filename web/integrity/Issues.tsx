import './Issues.css';
import type { ReactNode } from 'react';
import type { IssueGroup, IssueView, ProjectIntegrity } from '../../shared/api/integrity.ts';
import { list, message } from '../../shared/messages/message.ts';
import { formatCount, formatPlace } from '../../shared/text/format.ts';
import { Badge, Callout, SEVERITY_TONES } from '../ui/Badge.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { asLine, Text } from '../ui/Text.tsx';

/** A longer group starts folded. */
const FEW = 5;
const FILES_NAMED = 4;
const LONG_HASH = /\b([0-9a-f]{12})[0-9a-f]{52}\b/g;
const EXAMINED = ['runs', 'security_events', 'snapshot_records', 'debug_records'] as const;

interface IssuesProps {
  readonly integrity: ProjectIntegrity;
  readonly title?: string;
  readonly linksOf?: (issue: IssueView) => ReactNode;
  readonly children?: ReactNode;
}

export function Issues({ integrity, title = integrity.project, linksOf, children }: IssuesProps): ReactNode {
  const { artifact_root, valid, checked, issue_counts, groups } = integrity;
  const { error: errors = 0, warning: warnings = 0 } = issue_counts;
  const unlisted = groups.reduce((rest, { count }) => rest - count, errors + warnings);
  const examined = EXAMINED.filter((kind) => checked[kind] > 0).map((kind) =>
    message(`integrity.checked.${kind}`, { count: checked[kind] }),
  );
  const whole = warnings > 0 ? say('integrity.warned', { warnings }) : say('integrity.whole');
  return (
    <Section title={asLine(title)} note={asLine(artifact_root)}>
      <Callout tone={valid ? (warnings > 0 ? 'unclear' : 'ok') : 'failed'}>
        <p>
          <strong>{valid ? whole : say('integrity.damaged', { errors, warnings })}</strong>
          {say.gap}
          {examined.length > 0 && say('integrity.checked', { parts: list(examined) })}
          {say.gap}
          {unlisted > 0 && say('integrity.unlisted', { count: unlisted })}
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
}: { group: IssueGroup } & Pick<IssuesProps, 'linksOf'>): ReactNode {
  return (
    <details className="issue-group" open={count <= FEW}>
      <summary>
        <Badge tone={SEVERITY_TONES[severity]}>{say(`integrity.${severity}`)}</Badge>
        <strong>{say(`check.${code}`)}</strong>
        <code className="muted">{code}</code>
        <span className="muted pushed figure">{formatCount(count)}</span>
        <Disclosure />
      </summary>
      <ul>
        {issues.map((issue) => (
          <li key={`${formatPlace(issue)} ${issue.run_id} ${issue.message}`}>
            <Description issue={issue} />
            {linksOf?.(issue)}
          </li>
        ))}
        {count > issues.length && (
          <li className="muted">
            <p>
              {say('integrity.more', { count: count - issues.length })}
              {say.gap}
              <code>statamcp-dashboard verify --json</code>
            </p>
          </li>
        )}
      </ul>
    </details>
  );
}

function Description({ issue }: { issue: IssueView }): ReactNode {
  const { run_count: count, do_files, line } = issue;
  const touches =
    do_files.length > 0
      ? say('integrity.touches_files', { count, files: list(do_files, 'and', FILES_NAMED) })
      : count > 0 && say('integrity.touches', { count });
  const place = (
    <code className="muted">
      <Text>{formatPlace(issue)}</Text>
    </code>
  );
  // What is said of a whole file begins with "It", so its name comes first.
  return (
    <div>
      {line === null && place}
      <p>
        <Text>{issue.message.replace(LONG_HASH, '$1…')}</Text>
      </p>
      <p className="touched muted">
        {touches && <Text>{touches}</Text>}
        {line !== null && place}
      </p>
    </div>
  );
}
