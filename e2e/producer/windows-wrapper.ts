import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Project } from './project.ts';

const FORCE_WINDOWS = 'from stata_mcp.config import Config\nConfig.IS_UNIX = False\n';

/**
 * Returns the environment in which stata-mcp starts Stata as it does on Windows: through a wrapper do-file that opens
 * one unnamed log. Python loads `sitecustomize` first, and that changes the one setting by which the server chooses.
 */
export async function forceWindowsWrapper({ homeDir, env }: Project): Promise<Record<string, string>> {
  const folder = join(homeDir, 'python');
  await mkdir(folder);
  await writeFile(join(folder, 'sitecustomize.py'), FORCE_WINDOWS);
  // The server hands its arguments to a shell. A Unix shell takes the first as the script, and the rest from `$0` on.
  return { PYTHONPATH: folder, STATA_CLI: `"${env.STATA_CLI}" "$0" "$@"` };
}
