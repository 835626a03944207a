import type { OutputLine, Step, StepListener } from '../log/step.ts';
import type { ParsedCommand } from './commands/command.ts';
import type { Script } from './commands/script.ts';
import type { Setting } from './work.ts';
import { type WorkCollector, withSource } from './work-collector.ts';

/** The line goes on to the platform, and those below it hold the licence: only the release is taken. */
const RELEASE = /^(Stata(?:Now)?(?:\/\w+)? \d+\.\d+) for /;

/** Notes what a replication needs to know: seeds, packages and versions. */
export class SettingExtractor implements StepListener {
  readonly #script: Script;
  readonly #collector: WorkCollector;
  readonly #noted = new Map<string, Setting>();
  /** The package that `which` was asked about, whose version line may follow. */
  #asked: string | null = null;

  constructor(script: Script, collector: WorkCollector) {
    this.#script = script;
    this.#collector = collector;
  }

  begin(): void {
    const { only } = this.#script;
    this.#asked = only?.name === 'which' ? only.subject.replace(/\.ado$/, '') : null;
  }

  output({ text }: OutputLine, step: Step): void {
    if (this.#asked !== null && text.startsWith('*!')) {
      this.#note(step, 'package', this.#asked).detail ??= text.slice(2).trim();
    } else if (this.#script.only?.name === 'about') {
      const release = RELEASE.exec(text)?.[1];
      if (release) this.#note(step, 'stata', release);
    }
  }

  end(step: Step, failed: boolean): void {
    if (failed) return;
    for (const command of this.#script.commands) {
      const seed = command.text.includes('seed') && seedOf(command);
      if (seed) this.#note(step, 'seed', seed);
      const { name, subject } = command;
      if (name === 'version' && /^[\d.]+$/.test(subject)) this.#note(step, 'version', subject);
      const installed =
        (name === 'ssc' || name === 'net' || name === 'github') && /^inst\w* "?([\w/]+)/.exec(subject)?.[1];
      if (installed) this.#note(step, 'package', installed);
    }
  }

  #note(step: Step, kind: Setting['kind'], value: string): Setting {
    const key = `${kind} ${value}`;
    const setting = this.#noted.get(key) ?? withSource(step, step, { kind, value, detail: null });
    if (!this.#noted.has(key) && this.#collector.add('settings', setting)) this.#noted.set(key, setting);
    return setting;
  }
}

function seedOf({ name, subject, text, doubtful }: ParsedCommand): string | undefined {
  if (doubtful) return undefined;
  return (name === 'set' ? /^seed (\d+)$/.exec(subject) : /[ ,(]r?seed\((\d+)\)/.exec(text))?.[1];
}
