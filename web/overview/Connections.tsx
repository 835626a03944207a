import type { ReactNode } from 'react';
import type { Connection, Overview } from '../../shared/api/insight.ts';
import { duration } from '../../shared/labels/durations.ts';
import { formatCount, plural } from '../../shared/text/format.ts';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';

export function Connections({ overview: { connections, connection_count } }: { overview: Overview }): ReactNode {
  if (connection_count === 0) return null;
  const latest = connections.length < connection_count ? `The latest ${connections.length} of ` : '';
  return (
    <Section title="Server connections" note={`${latest}${formatCount(connection_count)} in the debug records`} wide>
      <table>
        <thead>
          <tr>
            <th>Connected</th>
            <th>Process</th>
            <th>Protocol</th>
            <th>Handshake</th>
          </tr>
        </thead>
        <tbody>
          {connections.map((connection) => (
            <tr key={`${connection.project} ${connection.process_id} ${connection.started_at}`}>
              <td className="unbroken">
                <Time at={connection.started_at} />
              </td>
              <td className="unbroken">{connection.process_id}</td>
              <td className="unbroken">
                <Text>{connection.protocols.join(', ')}</Text>
              </td>
              <td className="muted">
                <Text>{handshakeOf(connection)}</Text>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

function handshakeOf({ spans, requests }: Connection): string {
  const steps = spans.map(
    ({ name, duration_ms, failed }) =>
      `${name}${failed ? ' failed' : ''}${duration_ms === null ? '' : ` (${say(duration(duration_ms))})`}`,
  );
  return [...steps, ...(requests > spans.length ? [plural(requests - spans.length, 'more request')] : [])].join(', ');
}
