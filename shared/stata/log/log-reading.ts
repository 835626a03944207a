import type { LogPlace, Step, StepError } from './step.ts';

/** How a log leaves the do-file. Only `ended` is a success, and it takes positive evidence. */
export type Ending =
  /** `earlyExit`: the step that left through `exit` with commands still to come. */
  | { readonly state: 'ended'; readonly earlyExit: Step | null }
  | { readonly state: 'stopped'; readonly error: StepError }
  /** The latest step closed this log, and the do-file went on. */
  | { readonly state: 'closed' }
  | { readonly state: 'cut_off' | 'empty' | 'binary' }
  /** It never shows the call of the saved code. */
  | { readonly state: 'foreign' };

export interface LogReading {
  readonly ending: Ending;
  /** The errors that did not stop the do-file: how many, and the first few. */
  readonly ignoredCount: number;
  readonly ignored: readonly StepError[];
  /** A command printed under `capture noisily`, and only SMCL's colours could say whether that was an error. */
  readonly mayHideErrors: boolean;
  /** The command that was echoed last. */
  readonly latest: Step | null;
  /** Where the do-file's own part of the log begins, after the server's lines. */
  readonly start: LogPlace | null;
  /** The steps of the saved do-file itself, and how many of them were found in its code. */
  readonly stepCount: number;
  readonly alignedCount: number;
  readonly notUtf8: boolean;
}
