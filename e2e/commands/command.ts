import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { REPORT_FOLDER, WEB_FOLDER } from '../../server/system/package.ts';

export const MAIN = join(import.meta.dirname, '..', '..', 'server', 'main.ts');
export const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const SETTINGS_OF_THE_MACHINE = /^(?:STATA_?MCP|OTEL_|NO_COLOR|FORCE_COLOR|CI$)/;

/** `npm test` builds first. Vitest run by itself leaves out what needs the built pages. */
export const IS_BUILT = [join(WEB_FOLDER, 'index.html'), join(REPORT_FOLDER, 'report.js')].every(existsSync);

interface Launch {
  readonly env?: Record<string, string>;
  readonly cwd?: string;
  /** JavaScript to run in the process before the command. */
  readonly preload?: string;
}

/** Starts the command from its sources. It is killed if it outlives the current test. */
export function start(args: string[], { env, cwd, preload }: Launch = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTINGS_OF_THE_MACHINE.test(name));
  const before = preload ? ['--import', `data:text/javascript,${encodeURIComponent(preload)}`] : [];
  const child = spawn(process.execPath, ['--import', TSX, ...before, MAIN, ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text));
  const finished = once(child, 'close').then(() => ({ ...output, code: child.exitCode }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await finished;
  });
  return { child, output, finished };
}

export function run(args: string[], launch?: Launch) {
  return start(args, launch).finished;
}

/** The whole lines so far, parsed. */
export function jsonLines(text: string): unknown[] {
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** Makes the command take its output for a terminal that has colours, unless its environment says otherwise. */
export const AS_TERMINAL = `
  import { WriteStream } from 'node:tty';
  const { getColorDepth, hasColors } = WriteStream.prototype;
  Object.assign(process.stdout, { isTTY: true, getColorDepth, hasColors });`;
