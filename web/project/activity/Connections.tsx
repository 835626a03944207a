import type { ReactNode } from 'react';
import type { Connection, Overview } from '../../../shared/api/insight.ts';
import { duration } from '../../../shared/labels/durations.ts';
import { list, type Message, message } from '../../../shared/messages/message.ts';
import { ProjectTag } from '../../ui/ProjectTag.tsx';
import { Section } from '../../ui/Section.tsx';
import { say } from '../../ui/say.ts';
import { Text } from '../../ui/Text.tsx';
import { Time } from '../../ui/Time.tsx';

export function Connections({ overview: { connections, connection_count } }: { overview: Overview }): ReactNode {
  if (connection_count === 0) return null;
  const note = say('project.connections.note', { shown: connections.length, count: connection_count });
  return (
    <Section title={say('project.connections.title')} note={note} wide>
      <ul className="entries">
        {connections.map((connection) => (
          <li key={`${connection.project} ${connection.process_id} ${connection.started_at}`}>
            <Time at={connection.started_at} /> <ProjectTag project={connection.project} />
            <p className="muted">
              <Text>{say(handshakeOf(connection))}</Text>
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function handshakeOf({ process_id, protocols, spans, requests }: Connection): Message {
  const steps = spans.map(({ name, duration_ms, failed }) => {
    const step = failed ? message('project.connections.failed', { name }) : name;
    return duration_ms === null ? step : message('project.connections.timed', { step, took: duration(duration_ms) });
  });
  const more = requests > spans.length ? [message('common.more', { count: requests - spans.length })] : [];
  const none = message('common.none');
  return message('project.connections.handshake', {
    process: process_id === null ? none : String(process_id),
    protocols: protocols.length === 0 ? none : list(protocols),
    requests: requests === 0 ? none : list([...steps, ...more], 'and', Infinity),
  });
}
