import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { outcomeLabel } from '../../shared/labels/results.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { Fields } from '../ui/Fields.tsx';
import { type Fact, Facts, Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';

export function Details({ run }: { run: RunView }): ReactNode {
  const recorded = {
    Arguments: run.input,
    Error: run.error,
    'Output metadata': run.output,
    'Files it produced': run.artifacts,
    'Every field of VT Code’s row': run.vtcode,
  };
  return (
    <>
      <Section title="The call">
        <Facts facts={factsOf(run)} />
      </Section>
      {Object.entries(recorded).map(
        ([title, value]) =>
          value != null && (
            <Section key={title} title={title}>
              <Fields value={value} />
            </Section>
          ),
      )}
    </>
  );
}

function factsOf(run: RunView): Fact[] {
  const { client, snapshot, vtcode } = run;
  const server = [vtcode?.server_address, vtcode?.server_port].filter(isScalar).join(':');
  const reuse = snapshot?.reused ? 'the same code was saved before' : 'saved for the first time';
  const size = snapshot?.size_bytes == null ? null : formatBytes(snapshot.size_bytes);
  return [
    ['Recorded status', say(`status.${run.status}`)],
    ['Outcome', say(outcomeLabel(run))],
    ['Tool', text(run.tool)],
    ['Client', client && text(`${client.name} ${client.version ?? ''}`, 'self-reported')],
    ['Interface', text(run.interface)],
    ['Protocol version', text(run.protocol_version)],
    ['Request id', text(run.request_id)],
    ['Model', text(vtcode?.model_id)],
    ['Transport', text(vtcode?.transport)],
    ['Server', text(server)],
    ['Sandbox policy', text(vtcode?.sandbox_policy)],
    ['Saved code', snapshot && text([size, snapshot.reused !== null && reuse].filter(Boolean).join(', '))],
    ['Ended', run.ended_at && <Time at={run.ended_at} />],
    ['Project', text(run.project)],
    ['Run id', <code key="id">{text(run.run_id)}</code>],
  ];
}

function isScalar(value: unknown): value is string | number {
  return (typeof value === 'string' && value !== '') || typeof value === 'number';
}

function text(value: unknown, note?: string): ReactNode {
  if (!isScalar(value)) return null;
  return (
    <>
      <Text>{String(value)}</Text> {note && <span className="muted">({note})</span>}
    </>
  );
}
