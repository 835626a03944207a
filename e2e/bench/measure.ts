import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function samples(count: number, take: (index: number) => number | Promise<number>): Promise<number[]> {
  const taken = [];
  for (let index = 0; index < count; index++) taken.push(await take(index));
  return taken;
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((percent * values.length) / 100) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

/** The time of a whole process, whose output is thrown away. */
export function timeProcess(program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<number> {
  return timed(async () => {
    const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'] });
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  });
}

interface Usage {
  readonly peakBytes: number;
  readonly cpuMs: number;
}

/** Reads what a Node process that was given `env` had used when it exited, or was last asked. */
export class UsageProbe {
  readonly env: NodeJS.ProcessEnv;
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
    this.env = { BENCH_USAGE: file, NODE_OPTIONS: `--import ${new URL('usage-probe.js', import.meta.url)}` };
  }

  async ask(child: ChildProcess): Promise<Usage> {
    rmSync(this.#file, { force: true });
    child.kill('SIGUSR2');
    while (!existsSync(this.#file) && child.exitCode === null) await sleep(20);
    return this.read();
  }

  read(): Usage {
    const { maxRSS, userCPUTime, systemCPUTime }: NodeJS.ResourceUsage = JSON.parse(readFileSync(this.#file, 'utf8'));
    return { peakBytes: maxRSS * 1024, cpuMs: (userCPUTime + systemCPUTime) / 1000 };
  }
}

export function ms(value: number): string {
  return value >= 1000 ? `${(value / 1000).toFixed(2)} s` : `${value.toFixed(value < 20 ? 1 : 0)} ms`;
}

export function mb(bytes: number): string {
  return `${(bytes / 1e6).toFixed(0)} MB`;
}

export function times(ratio: number): string {
  return `${ratio.toFixed(ratio < 10 ? 1 : 0)}×`;
}
