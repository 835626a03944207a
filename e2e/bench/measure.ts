import { type ChildProcess, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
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
export function timeProcess(program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): number {
  const began = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return performance.now() - began;
}

interface Usage {
  readonly peakMB: number;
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
    return { peakMB: (maxRSS * 1024) / 1e6, cpuMs: (userCPUTime + systemCPUTime) / 1000 };
  }
}

export function ms(value: number): string {
  return value >= 1000 ? `${(value / 1000).toFixed(2)} s` : `${value.toFixed(value < 20 ? 1 : 0)} ms`;
}

/** One row of a Markdown table. */
export function report(what: string, figure: string, comparison = ''): void {
  console.log(`| ${what} | ${figure} | ${comparison} |`);
}

export function heading(title: string): void {
  console.log(`\n### ${title}\n\n| What | Measured | Against |\n| --- | --- | --- |`);
}
