import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { outcomeLabel } from '../../shared/labels/results.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { Fields } from '../ui/Fields.tsx';
import { type Fact, Facts, Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';

const RECORDED = ['input', 'error', 'output', 'artifacts', 'vtcode'] as const;

export function CallFacts({ run }: { run: RunView }): ReactNode {
  return (
    <Section title={say('pane.call')}>
      <Facts facts={factsOf(run)} />
    </Section>
  );
}

interface RecordedFieldsProps {
  readonly run: RunView;
  readonly fields?: readonly (typeof RECORDED)[number][];
}

/** What the call was given and gave back, as it was written down. */
export function RecordedFields({ run, fields = RECORDED }: RecordedFieldsProps): ReactNode {
  return fields
    .filter((field) => run[field] != null)
    .map((field) => (
      <Section key={field} title={say(`pane.recorded.${field}`)}>
        <Fields value={run[field]} />
      </Section>
    ));
}

function factsOf(run: RunView): Fact[] {
  const { client, snapshot, vtcode } = run;
  const server = [vtcode?.server_address, vtcode?.server_port].filter(isScalar).join(':');
  const reuse =
    snapshot?.reused == null ? undefined : say(snapshot.reused ? 'pane.call.code_reused' : 'pane.call.code_new');
  const size = snapshot?.size_bytes == null ? null : formatBytes(snapshot.size_bytes);
  return [
    [say('pane.call.status'), say(`status.${run.status}`)],
    [say('pane.call.outcome'), say(outcomeLabel(run))],
    [say('pane.call.tool'), text(run.tool)],
    [say('pane.call.client'), client && text(`${client.name} ${client.version ?? ''}`, say('pane.call.self_reported'))],
    [say('pane.call.interface'), text(run.interface)],
    [say('pane.call.protocol'), text(run.protocol_version)],
    [say('pane.call.request'), text(run.request_id)],
    [say('pane.call.model'), text(vtcode?.model_id)],
    [say('pane.call.transport'), text(vtcode?.transport)],
    [say('pane.call.server'), text(server)],
    [say('pane.call.sandbox'), text(vtcode?.sandbox_policy)],
    [say('pane.call.code'), text(size, reuse)],
    [say('pane.call.ended'), run.ended_at && <Time at={run.ended_at} />],
    [say('pane.call.project'), text(run.project)],
    [say('pane.call.id'), <code key="id">{text(run.run_id)}</code>],
  ];
}

function isScalar(value: unknown): value is string | number {
  return (typeof value === 'string' && value !== '') || typeof value === 'number';
}

function text(value: unknown, note?: string): ReactNode {
  if (!isScalar(value)) return null;
  return (
    <>
      <Text>{String(value)}</Text> {note && <span className="muted">{note}</span>}
    </>
  );
}
