import type { CutCode } from '../code/commands.ts';
import { logClosedBy, mayExit, readCall, readPrefixes } from '../code/syntax.ts';
import { CallStack } from './call-stack.ts';
import { detach } from './detach.ts';
import type { Echo, EchoSink } from './echoes.ts';
import { END_OF_DO_FILE, type Return, readReturn } from './error-message.ts';
import type { Ending, Reading } from './reading.ts';
import type { LogPlace, OutputLine, Step, StepError, StepListener } from './step.ts';
import { StepEvents } from './step-events.ts';

export interface SessionOptions {
  /** Text that the `do` line of the saved code holds, such as its hash. Without it, the log begins inside the do-file. */
  readonly call?: string | undefined;
  readonly code?: CutCode | null | undefined;
  /** For a log that begins inside the do-file: the index of the first command that it could hold. */
  readonly from?: number | undefined;
  readonly listeners?: readonly StepListener[] | undefined;
}

const LEAVES_STATA = /^exit ?,/;
const DISPLAYS = /^di[a-z]* .*r\(/;
const PRINTS_FILE = /^(?:ty(?:pe?)?|cat) /;
const LISTED_ERRORS = 20;
const [LETTER_E, LETTER_R] = [101, 114];

/** "End of do-file", with no nested do-file known to be running. */
interface End {
  readonly error: StepError | null;
  /** No do-file can have begun unnoticed. */
  isSure: boolean;
  /** Whatever follows is the server's. */
  isFinal: boolean;
  readonly earlyExit: Step | null;
}

/**
 * Follows one do-file through a log. `r(N);` alone proves nothing, since it may be captured or merely displayed: a
 * do-file was stopped when "end of do-file" follows and nothing ran in between.
 */
export class Session implements EchoSink {
  semicolon = false;
  readonly #call: string | undefined;
  readonly #stack: CallStack;
  readonly #events: StepEvents;
  readonly #outerSemicolons: boolean[] = [];
  #start: LogPlace | null;
  #logName: string | null = null;
  #latest: Step | null = null;
  #last: 'return code' | 'other' = 'other';
  /** A call that has printed nothing yet. A blank line next shows that the do-file opened. */
  #opening: { readonly step: Step; readonly verb: string; readonly file: string } | null = null;
  /** The step that called the do-file which has just ended. */
  #returnedTo: Step | null = null;
  /** The latest error, until something shows that Stata went on. */
  #error: StepError | null = null;
  /** After an error in a block, Stata echoes the rest without running it: this many braces are still open. */
  #skippedBraces = 0;
  #printsFile = false;
  #end: End | null = null;
  #stop: StepError | null = null;
  readonly #ignored: StepError[] = [];
  #ignoredCount = 0;
  #mayHideErrors = false;

  constructor({ call, code, from, listeners = [] }: SessionOptions) {
    this.#call = call;
    this.#start = call === undefined ? { line: 1, offset: 0 } : null;
    this.#stack = new CallStack(code ?? null, call === undefined ? (from ?? 0) : null);
    this.#events = new StepEvents(listeners);
  }

  /** Nothing further in the log can concern the do-file. */
  get isOver(): boolean {
    return this.#end?.isFinal === true;
  }

  echo(echo: Echo): void {
    if (this.isOver) return;
    this.#opening = null;
    if (!this.#start) this.#awaitCall(echo);
    else if (this.#printsFile && this.#stack.expect(echo) === null)
      this.#events.output({ ...echo, text: `. ${echo.source}` });
    else if (echo.source.trim() !== '') this.#readEcho(echo);
    else if (this.#skippedBraces === 0 && !this.#end) this.#noteSkipOrGoOn();
    this.#last = 'other';
  }

  output(line: OutputLine): void {
    const { text } = line;
    if (line.line < 4 && this.#logName === null) this.#logName = /^ +name: +(\S+)/.exec(text)?.[1] ?? null;
    if (!this.#start || this.isOver) return;
    if (this.#opening) this.#enter(this.#opening, text === '');
    const lead = text.charCodeAt(0);
    const returned = lead === LETTER_R ? readReturn(text) : null;
    this.#last = returned ? 'return code' : 'other';
    if (this.#isPrinted(text, returned?.code ?? null)) this.#events.output(line);
    else if (returned) this.#readReturn(line, returned);
    else if (lead === LETTER_E && text.trimEnd() === END_OF_DO_FILE) this.#readEnd();
    else if (this.#error || this.#returnedTo) this.#readAfterBreak(line);
    else this.#events.output(line);
  }

  finish(): void {
    this.#endStep();
  }

  reading(pending: Echo | null): Omit<Reading, 'notUtf8'> {
    const { stepCount, alignedCount } = this.#stack;
    const latest = pending?.command && this.#start && !this.#end ? this.#stack.foresee(pending) : this.#latest;
    return {
      ending: this.#ending(latest),
      ignoredCount: this.#ignoredCount,
      ignored: [...this.#ignored],
      mayHideErrors: this.#mayHideErrors,
      latest,
      start: this.#start,
      stepCount,
      alignedCount,
    };
  }

  #ending(step: Step | null): Ending {
    if (!this.#start) return { state: 'foreign' };
    const end = this.#end?.isSure ? this.#end : null;
    const error = this.#stop ?? end?.error;
    if (error) return { state: 'stopped', error };
    if (end) return { state: 'ended', earlyExit: end.earlyExit };

    const { aligner, isAligned } = this.#stack;
    if (this.#error?.step === null) return { state: 'stopped', error: this.#error };
    if (!step || this.#error || !this.#closesThisLog(step)) return { state: 'cut_off' };
    if (step === this.#latest && isAligned && aligner?.isFinished()) return { state: 'ended', earlyExit: null };
    return { state: 'closed' };
  }

  #closesThisLog({ command, body }: Step | Echo): boolean {
    const names = [command, ...body].map((text) => logClosedBy(readPrefixes(text).bare));
    return names.some((name) => name !== null && (name === '_all' || name === (this.#logName ?? name)));
  }

  /** A file that `type` prints may be another log. Only its own failure, or the do-file's end, can interrupt it. */
  #isPrinted(text: string, returnCode: number | null): boolean {
    const isDisplayed =
      returnCode !== null && this.#events.printed === 0 && DISPLAYS.test(this.#events.step?.command ?? '');
    if (!this.#printsFile) return isDisplayed;
    if (returnCode !== null) return this.#events.printed > 1;
    return text !== END_OF_DO_FILE || !this.#stack.aligner?.isFinished();
  }

  #awaitCall({ command, line, offset }: Echo): void {
    const file = readCall(readPrefixes(command).bare)?.file;
    if (file?.includes(this.#call ?? '')) this.#start = { line, offset };
  }

  #readEcho(echo: Echo): void {
    if (this.#end && !this.#goesOnAfter(this.#end, echo)) return;
    if (this.#skippedBraces === 0) this.#noteSkipOrGoOn();
    if (echo.command !== '') this.#endStep();
    const step = this.#stack.place(echo);
    if (this.#skippedBraces > 0) {
      const opens = echo.command.endsWith('{') && echo.body.length === 0;
      this.#skippedBraces += Number(opens) - Number(echo.command.startsWith('}'));
    } else if (step) {
      this.#begin(step);
    }
  }

  /** Stata prints a blank line after each command, except inside a block. */
  #noteSkipOrGoOn(): void {
    if (!this.#error) return;
    if (this.#last === 'return code') this.#skippedBraces = 1;
    else this.#goOn();
  }

  #begin(step: Step): void {
    this.#latest = step;
    this.#returnedTo = null;
    this.#events.begin(step);
    const { bare, silent } = readPrefixes(step.command);
    const call = silent ? null : readCall(bare);
    if (call && !call.verb.startsWith('ru')) this.#opening = { step, ...call };
    this.#printsFile = this.#stack.isAligned && PRINTS_FILE.test(bare);
  }

  #goesOnAfter(end: End, echo: Echo): boolean {
    const isDue = this.#stack.expect(echo) !== null;
    if (
      !isDue &&
      (this.#closesThisLog(echo) || LEAVES_STATA.test(echo.command) || (end.isSure && this.#stack.isAligned))
    ) {
      end.isSure = end.isFinal = true;
      return false;
    }
    if (end.isSure && !isDue && end.error) {
      this.#stop ??= end.error;
      this.#error = null;
    }
    this.#end = null;
    return true;
  }

  #enter({ step, verb, file }: { step: Step; verb: string; file: string }, hasOpened: boolean): void {
    this.#opening = null;
    if (!hasOpened) return;
    this.#stack.enter(step, file, verb === 'include');
    if (verb === 'include') return;
    this.#outerSemicolons.push(this.semicolon);
    this.semicolon = false;
  }

  #readReturn(line: OutputLine, { code, timing }: Return): void {
    const step = this.#events.step ?? this.#returnedTo;
    if (step && timing) this.#events.timed(step, timing);
    if (code === null) return;
    if (this.#error?.returnCode === code) {
      if (this.#end && !this.#stack.isUncounted) this.#end.isSure = true;
      return;
    }
    if (this.#end?.isSure) return;
    this.#goOn();
    this.#printsFile = false;
    if (!this.#events.step && this.#returnedTo)
      this.#events.begin({ ...this.#returnedTo, line: line.line, offset: line.offset });
    const call = this.#events.step && readCall(readPrefixes(this.#events.step.command).bare);
    const isQuietCall =
      call && (call.verb !== 'do' || readPrefixes(this.#events.step?.command ?? '').silent) && code !== 601;
    this.#error = this.#events.fail(line, code, isQuietCall ? detach(call.file) : (this.#stack.top?.file ?? null));
    this.#events.output(line);
  }

  #readEnd(): void {
    const { aligner } = this.#stack;
    this.#endStep();
    this.#skippedBraces = 0;
    const frame = this.#stack.leave();
    this.#returnedTo = frame?.caller ?? null;
    if (frame?.basis === 'called') this.semicolon = this.#outerSemicolons.pop() ?? false;
    if (frame?.basis === 'called' && !this.#stack.isUncounted) return;

    const step = this.#stack.isAligned && !frame ? this.#stack.outermost : null;
    const hasMore = step !== null && !aligner?.isFinished();
    const exits = hasMore && [step.command, ...step.body].some(mayExit);
    const isExplained = !hasMore || exits || this.#error !== null;
    const isSure = !frame && isExplained && (step !== null || !this.#stack.isUncounted);
    this.#end = {
      error: this.#error,
      isSure,
      isFinal: this.#printsFile,
      earlyExit: exits && !this.#error ? step : null,
    };
  }

  /** Output after an error, or after a nested do-file, shows that the block around it went on. */
  #readAfterBreak(line: OutputLine): void {
    if (line.text.trim() !== '' && line.text !== '--Break--' && !this.#end?.isSure) {
      this.#goOn();
      if (this.#returnedTo) this.#events.begin({ ...this.#returnedTo, line: line.line, offset: line.offset });
      this.#returnedTo = null;
    }
    this.#events.output(line);
  }

  #goOn(): void {
    if (this.#error) this.#ignore(this.#error);
    this.#error = null;
    this.#skippedBraces = 0;
  }

  #endStep(): void {
    if (this.#events.isUnderNoisyCapture) {
      const error = this.#events.findSwallowed(this.#stack.top?.file ?? null);
      if (error) this.#ignore(error);
      else this.#mayHideErrors = true;
    }
    this.#events.end();
  }

  #ignore(error: StepError): void {
    if (this.#ignoredCount++ < LISTED_ERRORS) this.#ignored.push(error);
  }
}
