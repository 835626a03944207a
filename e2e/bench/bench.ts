import { join } from 'node:path';
import { type Launched, launch } from './launch.ts';
import { mb, median, ms, samples, timed, timeProcess, times, UsageProbe } from './measure.ts';
import type { Tables } from './tables.ts';

interface Setting {
  /** The built command. */
  readonly main: string;
  readonly project: string;
  /** For the files that commands write. */
  readonly scratch: string;
  readonly tables: Tables;
  readonly column: string;
}

/** One part of the benchmark: a project to measure, and the column in which its figures go. */
export class Bench {
  readonly project: string;
  readonly root: string;
  readonly probe: UsageProbe;
  /** The title of the table that is being filled. */
  table = '';
  readonly #setting: Setting;

  constructor(setting: Setting) {
    this.#setting = setting;
    this.project = setting.project;
    this.root = join(setting.project, '.statamcp');
    this.probe = new UsageProbe(join(setting.scratch, 'usage.json'));
  }

  report(row: string, figure: string): void {
    console.error(`${this.#setting.column}: ${row}: ${figure}`);
    this.#setting.tables.add(this.table, row, this.#setting.column, figure);
  }

  /** A measurement that fails is reported as failed, and the rest go on. */
  async measure(row: string, take: () => string | Promise<string>): Promise<void> {
    try {
      this.report(row, await take());
    } catch (error) {
      this.fail(row, error);
    }
  }

  fail(row: string, error: unknown): void {
    console.error(String(error).slice(0, 500));
    process.exitCode = 1;
    this.report(row, 'failed');
  }

  /** The median time of a request, to the last byte of its answer. */
  async time(server: Launched, route: (index: number) => string, repeats: number): Promise<number> {
    return median(
      await samples(repeats, (index) => timed(async () => (await server.request(route(index))).arrayBuffer())),
    );
  }

  request(row: string, server: Launched, route: (index: number) => string, repeats = 11): Promise<void> {
    return this.measure(row, async () => ms(await this.time(server, route, repeats)));
  }

  /** For an answer that may be worked out once and kept. */
  firstAndLater(row: string, server: Launched, route: string): Promise<void> {
    const time = async (repeats: number): Promise<string> => ms(await this.time(server, () => route, repeats));
    return this.measure(row, async () => `${await time(1)}, then ${await time(3)}`);
  }

  timeCommand(name: string, ...args: string[]): Promise<number> {
    return timeProcess(process.execPath, [this.#setting.main, name, ...args, this.project], this.probe.env);
  }

  command(row: string, [name = '', ...args]: string[], floor?: number): Promise<void> {
    return this.measure(row, async () => {
      const time = await this.timeCommand(name, ...args);
      return `${ms(time)}, ${mb(this.probe.read().peakBytes)}${floor ? ` (${times(time / floor)})` : ''}`;
    });
  }

  output(name: string): string[] {
    return ['--output', join(this.#setting.scratch, name), '--force'];
  }

  async withServer<T>(use: (server: Launched) => T | Promise<T>): Promise<T> {
    const server = await launch(this.#setting.main, this.project, this.probe.env);
    try {
      return await use(server);
    } finally {
      await server.stop();
    }
  }
}
