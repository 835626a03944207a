import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import { BUILT_MAIN } from '../support/served.ts';
import { type Machine, windowsMachine } from './machine.ts';

const REDIRECT = join(import.meta.dirname, 'redirect.js');

export const USER = '李 明';
export const PROJECT = '工资 研究';

interface Started {
  readonly finished: Promise<{ code: number | null; stdout: string; stderr: string }>;
  firstLine(): Promise<string>;
  stop(): Promise<unknown>;
}

/** A project whose path has a drive letter, spaces and Chinese, and the means to run the built command beside it. */
class Windows {
  /** Paths on this machine. Commands run in `home`. */
  readonly home: string;
  readonly project: string;
  /** The project's path on Windows. */
  readonly path: string;
  readonly writer: ProjectWriter;
  readonly #machine: Machine;
  readonly #folder: string;
  readonly #started: Started[] = [];

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#folder = mkdtempSync(join(machine.temporaryFolder, 'statamcp-'));
    this.home = join(process.platform === 'win32' ? realpathSync.native(this.#folder) : this.#folder, USER);
    this.project = join(this.home, PROJECT);
    this.path = machine.pathOf(this.project);
    mkdirSync(this.project, { recursive: true });
    this.writer = new ProjectWriter(this.project, { windowsPath: this.path });
  }

  start(...args: string[]): Started {
    return this.startNode(this.#machine.pathOf(BUILT_MAIN), ...args);
  }

  /** Resolves to what a command printed, and fails unless it succeeded. */
  async run(...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await this.start(...args).finished;
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  }

  async json(...args: string[]): Promise<Record<string, unknown>[]> {
    const lines = (await this.run(...args, '--json')).trimEnd().split('\n');
    return lines.map((line) => JSON.parse(line));
  }

  startNode(...args: string[]): Started {
    const { node, env, pathOf } = this.#machine;
    const [program, ...before] = node;
    const stdout = join(this.#folder, `${this.#started.length}.out`);
    const stderr = `${stdout}.err`;
    for (const file of [stdout, stderr]) writeFileSync(file, '');
    const redirected = [...before, ...[REDIRECT, stdout, stderr].map(pathOf), ...args];
    const child = spawn(program, redirected, { cwd: this.home, env, stdio: 'ignore' });
    const read = (file: string): string => readFileSync(file, 'utf8');
    const finished = once(child, 'close').then(() => ({
      code: child.exitCode,
      stdout: read(stdout),
      stderr: read(stderr),
    }));
    const started = {
      finished,
      async firstLine(): Promise<string> {
        await expect.poll(() => read(stdout).includes('\n') || read(stderr)).toBe(true);
        return read(stdout).split('\n')[0] ?? '';
      },
      stop(): Promise<unknown> {
        child.kill('SIGKILL');
        return finished;
      },
    };
    this.#started.push(started);
    return started;
  }

  async remove(): Promise<void> {
    await Promise.all(this.#started.map(({ stop }) => stop()));
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

export const test = base.extend<{ windows: Windows }, { machine: Machine }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  machine: [({}, use) => use(windowsMachine()), { scope: 'worker' }],
  windows: async ({ machine }, use) => {
    const windows = new Windows(machine);
    await use(windows);
    await windows.remove();
  },
});
