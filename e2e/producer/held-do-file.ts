import { execFile } from 'node:child_process';
import { open, readFile, rename } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { Project } from './project.ts';

/** A do-file whose `stata_do` call stands still at two steps, so that no test depends on speed. */
export interface HeldDoFile {
  path: string;
  /** Moves the call on from `stata_do.prepare_request` to `stata_do.process_execution`. Make the call first. */
  startStata(): Promise<void>;
  /** Lets Stata, which has run the given lines and is waiting, reach the end of the do-file. */
  finish(): Promise<void>;
}

export async function writeHeldDoFile(project: Project, path: string, lines: string[]): Promise<HeldDoFile> {
  const releaseFile = `${path}.released`;
  const draft = await project.write(`${path}.draft`, [...lines, `wait_for_file "${releaseFile}"`]);
  // The guard's read of a named pipe blocks until someone writes to it, which holds the first step open.
  const pipePath = draft.replace(/\.draft$/, '');
  await promisify(execFile)('mkfifo', [pipePath]);

  return {
    path: pipePath,
    async startStata(): Promise<void> {
      const pipe = await open(pipePath, 'w');
      // The snapshot reads the path again, and must find an ordinary file by then.
      await rename(draft, pipePath);
      await pipe.writeFile(await readFile(pipePath));
      await pipe.close();
    },
    async finish(): Promise<void> {
      await project.write(releaseFile, []);
    },
  };
}
