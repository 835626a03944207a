import { FolderClock, Inbox, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProjectStatus } from '../../shared/api/status.ts';
import { plural } from '../../shared/text/format.ts';
import { Empty } from '../ui/States.tsx';
import { Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';

export function NoRunsYet({ projects }: { projects: readonly ProjectStatus[] }): ReactNode {
  const connected = projects.filter(({ connections }) => connections > 0);
  const places = projects.map(({ path }) => (
    <code key={path}>
      <Text>{path}</Text>
    </code>
  ));
  if (projects.some(({ unread }) => unread > 0))
    return (
      <Empty icon={Inbox} title="No run could be read">
        {places}
      </Empty>
    );
  if (connected.length > 0)
    return (
      <Empty icon={Plug} title="The server connected, but no tool has been called yet">
        {connected.map((project) => (
          <Connections key={project.name} project={project} isNamed={projects.length > 1} />
        ))}
        <p>Ask your agent to run a do-file, and the call will appear here as it starts.</p>
        {places}
      </Empty>
    );
  const isFound = projects.some(({ found }) => found);
  return (
    <Empty
      icon={isFound ? Inbox : FolderClock}
      title={isFound ? 'No call has been recorded yet' : 'Waiting for evidence'}
    >
      <p>
        Calls will appear here as they start. If your agent works in another folder, start the dashboard with that
        folder’s path. It is watching:
      </p>
      {places}
    </Empty>
  );
}

function Connections({ project, isNamed }: { project: ProjectStatus; isNamed: boolean }): ReactNode {
  const { connections, first_connected_at, last_connected_at } = project;
  return (
    <p>
      {isNamed && (
        <strong>
          <Text>{project.name}</Text>:{' '}
        </strong>
      )}
      MCP-for-Stata connected{' '}
      {connections === 1 ? (
        'once, at '
      ) : (
        <>
          {plural(connections, 'time')}: first at <Time at={first_connected_at} />, last at{' '}
        </>
      )}
      <Time at={last_connected_at} />.
    </p>
  );
}
