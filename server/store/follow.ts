import { Watcher } from '../tail/watch.ts';
import type { Project } from './project.ts';
import type { Workspace } from './workspace.ts';

/** The sweep alone keeps network drives, WSL and replaced roots up to date. */
const SWEEP_MS = 250;

/** Keeps the workspace up to date until the returned function is called. */
export function follow(workspace: Workspace, onError: (error: unknown) => void): () => void {
  const stops = workspace.projects.map((project) => followProject(project, onError));
  return () => {
    for (const stop of stops) stop();
  };
}

function followProject(project: Project, onError: (error: unknown) => void): () => void {
  let isStopped = false;
  let timer: NodeJS.Timeout | undefined;
  const watcher = new Watcher(() => void project.refresh().catch(onError));

  async function sweep(): Promise<void> {
    await project.sweep().catch(onError);
    if (isStopped) return;
    watcher.renew(project.edition.location);
    timer = setTimeout(sweep, SWEEP_MS);
  }
  void sweep();

  return () => {
    isStopped = true;
    clearTimeout(timer);
    watcher.close();
  };
}
