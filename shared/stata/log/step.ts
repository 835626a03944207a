/** Lines of the saved code, from 1. */
export type CodeLines = [first: number, last: number];

/** Where something stands in a log: its first physical line, from 1, and that line's first byte. */
export interface LogPlace {
  readonly line: number;
  readonly offset: number;
}

/** A line of output as text: SMCL is rendered, and the pieces that Stata wrapped are joined. */
export interface OutputLine extends LogPlace {
  readonly text: string;
}

/** A command or a block that Stata echoed. */
export interface Step extends LogPlace {
  /** On one line, without comments or continuation marks. For a block, its opening line. */
  readonly command: string;
  /** The commands inside a loop, a program or another block, as far as they were echoed. */
  readonly body: readonly string[];
  /** How many do-files deep it is below the saved one. */
  readonly depth: number;
  /** For a step of a nested do-file, the lines of the call. Null where the log does not align with the code. */
  readonly codeLines: CodeLines | null;
}

/** Hears a log in order. Output is handed over line by line and not kept, so a log of any size takes little memory. */
export interface StepListener {
  /** Called once the whole command or block has been echoed, before its output. */
  begin?(step: Step): void;
  output?(line: OutputLine, step: Step): void;
  /** `failed`: the log shows an error in it, whether or not that stopped the do-file. */
  end?(step: Step, failed: boolean): void;
}
