import { once } from 'node:events';
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'ftp_proxy', 'all_proxy'];
const STAND_IN_STATA = fileURLToPath(new URL('./console-stata.ts', import.meta.url));

/** A scratch home with one research project in it. */
export interface Project {
  homeDir: string;
  projectDir: string;
  /** A loopback `host:port` on which nothing listens. */
  deadEnd: string;
  /** The whole environment for stata-mcp: no setting of the developer's own reaches it. */
  env: Record<string, string>;
  /** Writes a file relative to the project, and resolves to its absolute path. */
  write(path: string, lines: string[]): Promise<string>;
  remove(): Promise<void>;
}

export async function createProject(): Promise<Project> {
  // stata-mcp records resolved paths, and the temporary folder is a symbolic link on macOS.
  const homeDir = await realpath(await mkdtemp(join(tmpdir(), 'statamcp-producer-')));
  const projectDir = join(homeDir, 'wage-study');
  await mkdir(projectDir);
  const deadEnd = `127.0.0.1:${await closedPort()}`;

  return {
    homeDir,
    projectDir,
    deadEnd,
    env: {
      HOME: homeDir,
      PATH: process.env.PATH ?? '',
      STATA_CLI: await writeStataLauncher(homeDir),
      ...proxyEverythingTo(deadEnd),
    },
    async write(path: string, lines: string[]): Promise<string> {
      const file = join(projectDir, path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, `${lines.join('\n')}\n`);
      return file;
    },
    remove: (): Promise<void> => rm(homeDir, { recursive: true, force: true, maxRetries: 3 }),
  };
}

/** stata-mcp starts Stata as one executable, so the arguments that Node needs go in a script. */
async function writeStataLauncher(dir: string): Promise<string> {
  const launcher = join(dir, 'stata');
  const command = [process.execPath, '--import', import.meta.resolve('tsx'), STAND_IN_STATA];
  await writeFile(launcher, `#!/bin/sh\nexec ${command.map(shellQuote).join(' ')} "$@"\n`, { mode: 0o755 });
  return launcher;
}

function shellQuote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** Keeps the start-up version check and every data URL from leaving the machine. */
function proxyEverythingTo(address: string): Record<string, string> {
  const env: Record<string, string> = { no_proxy: '', NO_PROXY: '' };
  for (const name of PROXY_VARIABLES) {
    env[name] = `http://${address}`;
    env[name.toUpperCase()] = `http://${address}`;
  }
  return env;
}

async function closedPort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
