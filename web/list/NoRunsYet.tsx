import { FolderClock, Inbox, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProjectStatus } from '../../shared/api/status.ts';
import { Empty } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { fullTime } from '../ui/Time.tsx';

export function NoRunsYet({ projects }: { projects: readonly ProjectStatus[] }): ReactNode {
  const connected = projects.filter(({ connections }) => connections > 0);
  const places = projects.map(({ path }) => (
    <code key={path}>
      <Text>{path}</Text>
    </code>
  ));
  if (projects.some(({ unread }) => unread > 0))
    return (
      <Empty icon={Inbox} title={say('noRuns.unreadable')}>
        {places}
      </Empty>
    );
  if (connected.length > 0)
    return (
      <Empty icon={Plug} title={say('noRuns.connected')}>
        {connected.map((project) => (
          <ServerConnections key={project.name} project={project} isNamed={projects.length > 1} />
        ))}
        <p>{say('noRuns.ask')}</p>
        {places}
      </Empty>
    );
  const isFound = projects.some(({ found }) => found);
  return (
    <Empty icon={isFound ? Inbox : FolderClock} title={say(isFound ? 'noRuns.none' : 'noRuns.waiting')}>
      <p>{say('noRuns.watching')}</p>
      {places}
    </Empty>
  );
}

function ServerConnections({ project, isNamed }: { project: ProjectStatus; isNamed: boolean }): ReactNode {
  const { connections, first_connected_at, last_connected_at } = project;
  const timeOf = (at: string | null): string => (at === null ? say('common.noTime') : fullTime(at));
  const [first, last] = [timeOf(first_connected_at), timeOf(last_connected_at)];
  return (
    <p>
      {isNamed && (
        <strong>
          <Text>{say('common.label', { text: project.name })}</Text>
        </strong>
      )}
      {connections === 1
        ? say('noRuns.connectedOnce', { last })
        : say('noRuns.connectedOften', { count: connections, first, last })}
    </p>
  );
}
