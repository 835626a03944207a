import { readPrefixes } from '../code/syntax.ts';
import { causeIn, displaysError, isComplaint, wordingOf } from './error-message.ts';
import type { LogPlace, OutputLine, Step, StepError, StepListener, Timing } from './step.ts';

/** Enough to reach over the longest explanation that Stata prints under an error. */
const KEPT_LINES = 64;
const NOISY_CAPTURE = /(?:^|[ :)])cap[a-z]*:? n[a-z]*:? (?!di)/;

function capturesNoisily(command: string): boolean {
  return command.includes('cap') && NOISY_CAPTURE.test(command);
}

/** From a block to one command inside it. */
type Narrowing = (step: Step, command: string) => Step;

/** The step that is running: tells the listeners of it, and keeps its last lines in case they turn out to be an error's. */
export class StepEvents {
  step: Step | null = null;
  /** How many lines it has printed. */
  printed = 0;
  readonly #listeners: readonly StepListener[];
  readonly #hearingOutput: readonly StepListener[];
  readonly #recent: OutputLine[] = [];
  #failed = false;
  /** What `display as error` has just printed, which is the message of an `exit` that follows. */
  #announced: OutputLine[] = [];

  constructor(listeners: readonly StepListener[]) {
    this.#listeners = listeners;
    this.#hearingOutput = listeners.filter((listener) => listener.output);
  }

  begin(step: Step): void {
    this.end();
    this.step = step;
    for (const listener of this.#listeners) listener.begin?.(step);
  }

  output(line: OutputLine): void {
    if (!this.step) return;
    this.#recent[this.printed++ % KEPT_LINES] = line;
    for (const listener of this.#hearingOutput) listener.output?.(line, this.step);
  }

  timed(step: Step, timing: Timing): void {
    for (const listener of this.#listeners) listener.timed?.(step, timing);
  }

  /** Stata printed a return code. */
  fail({ line, offset }: LogPlace, returnCode: number, doFile: string | null, narrow: Narrowing): StepError {
    const lines = this.#lastLines();
    const cause = causeIn(lines, this.step, returnCode);
    const message = wordingOf(cause.length === 0 && this.printed === 0 ? this.#announced : cause);
    const error = this.#report({ line, offset, returnCode, message, step: this.step, doFile });
    const inMata = this.step?.command.includes('mata') ? lines.findLast(({ text }) => /^: \S/.test(text)) : undefined;
    return inMata && this.step ? { ...error, step: narrow(this.step, inMata.text.slice(2).trim()) } : error;
  }

  /** The step printed under `capture noisily`, with no return code. */
  get isUnderNoisyCapture(): boolean {
    if (!this.step || this.#failed || this.printed < 2) return false;
    return capturesNoisily(this.step.command) || this.step.body.some(capturesNoisily);
  }

  /** The error that `capture noisily` swallowed, if the step's last lines show one. */
  findSwallowed(doFile: string | null): StepError | null {
    const lines = this.#lastLines().filter(({ text }) => text.trim() !== '');
    // A single command stops at its error. A loop goes on printing.
    const end = this.step?.body.length ? lines.findLastIndex(isComplaint) : lines.length - 1;
    const cause = causeIn(lines.slice(0, end + 1), this.step, null);
    const [first] = cause;
    if (!first || !cause.some(isComplaint) || /^\s*\(?(?:warning|note)\b/i.test(first.text)) return null;
    const { line, offset } = first;
    return this.#report({ line, offset, returnCode: null, message: wordingOf(cause), step: this.step, doFile });
  }

  end(): void {
    const { step } = this;
    if (!step) return;
    const announces = step.command.includes('di') && displaysError(readPrefixes(step.command).bare);
    if (announces) this.#announced = [...this.#announced, ...this.#lastLines()].slice(-8);
    else if (this.#announced.length > 0 && !step.command.startsWith('log c')) this.#announced = [];
    for (const listener of this.#listeners) listener.end?.(step, this.#failed);
    this.step = null;
    this.printed = 0;
    this.#failed = false;
  }

  #report(error: StepError): StepError {
    this.#failed = true;
    for (const listener of this.#listeners) listener.error?.(error);
    return error;
  }

  #lastLines(): OutputLine[] {
    if (this.printed <= KEPT_LINES) return this.#recent.slice(0, this.printed);
    const oldest = this.printed % KEPT_LINES;
    return [...this.#recent.slice(oldest), ...this.#recent.slice(0, oldest)];
  }
}
