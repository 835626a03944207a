import type { Watcher } from '../tail/watch.ts';
import type { OpenProject } from './open-project.ts';

/** The sweep alone keeps network drives, WSL and replaced roots up to date. */
const SWEEP_MS = 250;

/** Keeps the project up to date until the returned function is called. */
export function follow(project: OpenProject, onError: (error: unknown) => void): () => void {
  let isStopped = false;
  let timer: NodeJS.Timeout | undefined;
  let watcher: Watcher | undefined;

  async function sweep(): Promise<void> {
    await project.sweep(onError).catch(onError);
    // Loaded here, so that neither a command that reads once nor the first reading waits for the library.
    const { Watcher } = await import('../tail/watch.ts');
    if (isStopped) return;
    watcher ??= new Watcher(() => void project.refresh().catch(onError));
    watcher.renew(project.location);
    timer = setTimeout(sweep, SWEEP_MS);
  }
  void sweep();

  return () => {
    isStopped = true;
    clearTimeout(timer);
    watcher?.close();
  };
}
