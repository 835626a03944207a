import type { Echo } from './echoes.ts';
import type { StepError } from './step.ts';

const LISTED = 20;

/** An error stays pending until the log shows either that it stopped the do-file, or that Stata went on. */
export class Errors {
  pending: StepError | null = null;
  readonly ignored: StepError[] = [];
  ignoredCount = 0;
  /** After an error in a block, Stata echoes the rest without running it: this many braces are still open. */
  #skippedBraces = 0;

  /**
   * Returns whether the echo is of a command that did not run. Stata prints a blank line after each command except
   * inside a block, so an echo straight after a return code is the rest of one.
   */
  skips({ command, body }: Echo, followsReturnCode: boolean): boolean {
    if (this.#skippedBraces === 0 && this.pending) {
      if (followsReturnCode) this.#skippedBraces = 1;
      else this.goOn();
    }
    if (this.#skippedBraces === 0) return false;
    this.#skippedBraces += Number(command.endsWith('{') && body.length === 0) - Number(command.startsWith('}'));
    return true;
  }

  leaveBlocks(): void {
    this.#skippedBraces = 0;
  }

  goOn(): void {
    if (this.pending) this.ignore(this.pending);
    this.pending = null;
    this.leaveBlocks();
  }

  ignore(error: StepError): void {
    if (this.ignoredCount++ < LISTED) this.ignored.push(error);
  }
}
