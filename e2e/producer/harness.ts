import { type HeldDoFile, writeHeldDoFile } from './held-do-file.ts';
import { createProject } from './project.ts';
import { type Server, startServer } from './server.ts';
import { forceWindowsWrapper } from './windows-wrapper.ts';

/**
 * The real stata-mcp, running in a scratch project with a stand-in for Stata. Paths are relative to `projectDir`.
 *
 * In a do-file, `sleep 500` takes that many milliseconds, a command that names the variable `tenure` stops
 * with r(111), `set obs 4000000000` crashes Stata, and `wait_for_file "path"` waits until that file exists.
 */
export interface Producer extends Server {
  projectDir: string;
  /** Resolves to the absolute path. */
  writeDoFile(path: string, lines: string[]): Promise<string>;
  writeHeldDoFile(path: string, lines: string[]): Promise<HeldDoFile>;
}

/** Closing the producer also deletes its project. */
export async function startProducer(wrapper: 'unix' | 'windows' = 'unix'): Promise<Producer> {
  const project = await createProject();
  const env = wrapper === 'windows' ? await forceWindowsWrapper(project) : {};
  const server = await startServer(project, { env }).catch(async (error: unknown) => {
    await project.remove();
    throw error;
  });

  return {
    ...server,
    projectDir: project.projectDir,
    writeDoFile: project.write,
    writeHeldDoFile: (path: string, lines: string[]): Promise<HeldDoFile> => writeHeldDoFile(project, path, lines),
    async close(): Promise<void> {
      await server.close();
      await project.remove();
    },
  };
}
