import { detached } from '../../text/format.ts';
import type { CodeLines, LogPlace, Step, StepError, StepListener, Timing } from './step.ts';

export interface OutlineStep extends LogPlace {
  readonly command: string;
  readonly depth: number;
  readonly codeLines: CodeLines | null;
  /** Where the next step that is not inside it begins. Null for the last. */
  endOffset: number | null;
  error: Omit<StepError, 'step'> | null;
  timing: Timing | null;
}

/** Each kind has its own room, so that a busy nested do-file crowds out neither the saved one's steps nor the errors. */
const ROOM = { outer: 5000, nested: 2000, failed: 500 };
const LONGEST_COMMAND = 300;

/** The steps of a log, as many as a page can list. */
export class Outline implements StepListener {
  readonly steps: OutlineStep[] = [];
  total = 0;
  readonly #room = { ...ROOM };
  /** The latest step at each depth, while it may still be running. */
  readonly #open: { readonly step: Step; readonly entry: OutlineStep }[] = [];

  begin(step: Step): void {
    this.total++;
    for (let open = this.#open.at(-1); open && open.step.depth >= step.depth; open = this.#open.at(-1)) {
      open.entry.endOffset = step.offset;
      this.#open.pop();
    }
    if (this.#room[step.depth === 0 ? 'outer' : 'nested']-- > 0) this.#add(step);
  }

  error({ step, ...error }: StepError): void {
    const entry = this.#entryOf(step) ?? (step && this.#room.failed-- > 0 ? this.#add(step) : undefined);
    if (entry) entry.error = error;
  }

  timed(step: Step, timing: Timing): void {
    const entry = this.#entryOf(step);
    if (entry) entry.timing = timing;
  }

  #entryOf(step: Step | null): OutlineStep | undefined {
    return this.#open.findLast((open) => open.step === step)?.entry;
  }

  #add(step: Step): OutlineStep {
    const { line, offset, depth, codeLines } = step;
    const command = detached(step.command.slice(0, LONGEST_COMMAND));
    const entry = { line, offset, command, depth, codeLines, endOffset: null, error: null, timing: null };
    this.steps.push(entry);
    this.#open.push({ step, entry });
    return entry;
  }
}
