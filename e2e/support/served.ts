import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** The command as users get it. It must have been built. */
export const BUILT_MAIN = join(import.meta.dirname, '..', '..', 'dist', 'server', 'main.js');

export interface Served {
  /** The link that it printed, with its token. */
  readonly link: URL;
  readonly process: ChildProcess;
  stop(): Promise<void>;
}

export async function serve(args: readonly string[], env: NodeJS.ProcessEnv = {}, main = BUILT_MAIN): Promise<Served> {
  const child = spawn(process.execPath, [main, '--no-open', '--port', '0', ...args], {
    env: { ...process.env, STATAMCP_DASHBOARD_TOKEN: '', ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(child, 'close');
  const stop = async (): Promise<void> => {
    child.kill();
    await closed;
  };
  for await (const line of createInterface(child.stdout)) return { link: new URL(line), process: child, stop };
  throw new Error(`The dashboard did not start with ${args.join(' ')}`);
}
