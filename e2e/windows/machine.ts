import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, win32 } from 'node:path';

const NODE_VERSION = '20.20.0';
const CACHE = join(import.meta.dirname, '..', '..', 'node_modules', '.cache');

/** Where Windows' own Node runs: on this machine if it is Windows, and otherwise under Wine. */
export interface Machine {
  readonly node: readonly [program: string, ...args: string[]];
  readonly env: NodeJS.ProcessEnv;
  /** A folder on a drive of its own, by its path on this machine. */
  readonly temporaryFolder: string;
  /** The path by which Windows knows a file of this machine. */
  pathOf(path: string): string;
}

export function windowsMachine(): Machine {
  if (process.platform !== 'win32') return wine();
  return {
    node: [process.execPath],
    env: process.env,
    temporaryFolder: tmpdir(),
    pathOf: (path: string): string => path,
  };
}

function wine(): Machine {
  const prefix = join(CACHE, 'wine');
  const drive = join(prefix, 'drive_c');
  // Wine reads file names in the encoding of the locale.
  const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: '-all', LC_ALL: 'C.UTF-8' };
  const node = process.env.WINDOWS_NODE ?? installNode();
  // This makes the prefix if there is none. Node refuses to start on Wine's default, Windows 7.
  setUp('winecfg', ['-v', 'win10'], env, 'Install Wine, as with `apt install wine wine64`.');
  return {
    node: ['wine', node],
    env,
    temporaryFolder: join(drive, 'users'),
    pathOf: (path: string): string =>
      path.startsWith(drive) ? win32.join('C:\\', relative(drive, path)) : win32.join('Z:', path),
  };
}

function installNode(): string {
  const folder = join(CACHE, `windows-node-${NODE_VERSION}`);
  const args = [
    'create',
    '--yes',
    '--prefix',
    folder,
    '--platform',
    'win-64',
    '--channel',
    'conda-forge',
    `nodejs=${NODE_VERSION}`,
  ];
  const node = join(folder, 'node.exe');
  if (!existsSync(node))
    setUp('micromamba', args, process.env, 'Install micromamba, or set WINDOWS_NODE to a node.exe.');
  return node;
}

function setUp(program: string, args: string[], env: NodeJS.ProcessEnv, advice: string): void {
  // A pipe would be held open by the services that Wine leaves running.
  const { status } = spawnSync(program, args, { env, stdio: 'ignore' });
  if (status !== 0) throw new Error(`\`${program} ${args.join(' ')}\` failed. ${advice}`);
}
