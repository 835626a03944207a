import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const VERSION = '1.25.2';
const VENV_DIR = fileURLToPath(new URL(`../../node_modules/.cache/stata-mcp-${VERSION}`, import.meta.url));
// Written last, so that an interrupted installation is never mistaken for a usable one.
const INSTALLED_MARKER = join(VENV_DIR, 'installed');

const run = promisify(execFile);

/** Resolves to the path of the `stata-mcp` executable. The first call needs PyPI and Python 3.11 or newer. */
export async function installStataMcp(): Promise<string> {
  if (!existsSync(INSTALLED_MARKER)) {
    await run('python3', ['-m', 'venv', '--clear', VENV_DIR]);
    await run(join(VENV_DIR, 'bin', 'pip'), ['install', '--quiet', `stata-mcp==${VERSION}`]);
    await writeFile(INSTALLED_MARKER, '');
  }
  return join(VENV_DIR, 'bin', 'stata-mcp');
}
