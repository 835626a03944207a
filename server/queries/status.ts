import type { ProjectStatus, ServerStatus } from '../../shared/api/status.ts';
import type { Project, Workspace } from '../store/store.ts';
import { evidencePath } from '../store/store.ts';

export function statusOf(workspace: Workspace, demo: boolean): ServerStatus {
  const { isReady, projects, bytesFound } = workspace;
  return {
    ready: isReady,
    bytes_read: isReady ? bytesFound : Math.min(bytesFound, workspace.bytesRead),
    bytes_found: bytesFound,
    runs: projects.reduce((sum, project) => sum + project.runs.length, 0),
    outcomes_pending: projects.some((project) => project.hasPendingLogs),
    encoding: workspace.encoding,
    demo,
    projects: projects.map(projectStatus),
  };
}

function projectStatus(project: Project): ProjectStatus {
  const { location, connections } = project;
  return {
    name: project.name,
    path: evidencePath(location),
    format: location.format.name,
    producer: location.format.producer,
    recorded_by: location.format.recordedBy,
    found: project.found,
    bundle: location.isBundle,
    unread: project.unreadableCount,
    connections: connections.length,
    first_connected_at: connections[0]?.started_at ?? null,
    last_connected_at: connections.at(-1)?.started_at ?? null,
  };
}
