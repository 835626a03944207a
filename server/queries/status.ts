import type { Connection } from '../../shared/api/insight.ts';
import type { ProjectStatus, ServerStatus } from '../../shared/api/status.ts';
import { evidencePath } from '../store/locate.ts';
import type { Project } from '../store/project.ts';
import type { Trail } from '../store/trail.ts';
import type { Workspace } from '../store/workspace.ts';
import { connectionsOf } from './insight/connections.ts';

const knownConnections = new WeakMap<Trail, { requests: string; connections: Connection[] }>();

export function statusOf(workspace: Workspace, demo: boolean): ServerStatus {
  const { isReady, projects, bytesFound } = workspace;
  return {
    ready: isReady,
    bytes_read: isReady ? bytesFound : Math.min(bytesFound, workspace.bytesRead),
    bytes_found: bytesFound,
    runs: projects.reduce((sum, project) => sum + project.runs.length, 0),
    outcomes_pending: projects.some((project) => project.hasPendingOutcomes),
    demo,
    projects: projects.map(projectStatus),
  };
}

/** Oldest first. The status asks for them several times a second, so they are grouped again only when they change. */
export function connectionsIn({ name, edition: { trail } }: Project): Connection[] {
  const requests = [...trail.serverRequests].map(([file, inFile]) => `${file.number} ${inFile.length}`).join();
  const known = knownConnections.get(trail);
  if (known?.requests === requests) return known.connections;
  const connections = connectionsOf([...trail.serverRequests.values()].flat(), name);
  knownConnections.set(trail, { requests, connections });
  return connections;
}

function projectStatus(project: Project): ProjectStatus {
  const { location, unread } = project.edition;
  const connections = connectionsIn(project);
  return {
    name: project.name,
    path: evidencePath(location),
    format: location.vtCodeFile === null ? 'statamcp' : 'vtcode',
    found: project.found,
    bundle: location.isBundle,
    unread,
    connections: connections.length,
    first_connected_at: connections[0]?.started_at ?? null,
    last_connected_at: connections.at(-1)?.started_at ?? null,
  };
}
