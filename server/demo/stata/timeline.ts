/** Time that a command takes, in proportion to `effort`. */
interface Pause {
  effort: number;
  command: string;
}

type Effect = (now: Date) => void;

/** What Stata does, in order. Whoever plays it supplies the clock, so weeks of history take no time to write. */
export type Timeline = (Pause | Effect)[];

/** The stand-in's only contact with the machine. */
export interface Files {
  read(path: string): string | undefined;
  append(path: string, text: string): void;
  replace(path: string, text: string, modifiedAt?: Date): void;
}

export class StataError extends Error {
  readonly rc: number;

  constructor(rc: number, message: string) {
    super(message);
    this.rc = rc;
  }
}
