import { squeeze } from '../text/format.ts';
import { CONTINUATION, type LogLine, NUMBERED, RETURN_CODE } from './log-lines.ts';

/** An error or a Break that ended a do-file. */
export interface Stop {
  readonly return_code: number;
  readonly message: string | null;
  /** For an error inside a loop, the loop's opening line: Stata echoes a loop whole before it runs. */
  readonly command: string | null;
  readonly line: number | null;
  readonly offset: number;
}

export interface LogReading {
  readonly stop: Stop | null;
  /** `ended`: the outermost do-file ran to its end. `closed`: the do-file closed the log before that. */
  readonly end: 'ended' | 'closed' | 'cut_off';
  /** The command that was echoed last. */
  readonly command: string | null;
  /** The snapshots that Stata was told to run. */
  readonly hashes: readonly string[];
  /** The byte offsets of the lines that report an error, whether or not it stopped a do-file. */
  readonly errorOffsets: readonly number[];
}

const END_OF_DO_FILE = 'end of do-file';
const BREAK = '--Break--';
const RUNS_DO_FILE = /^(?:do|run) /;
/** Under `capture` or `quietly` alone, a do-file prints nothing, not even its end. */
const ECHOES_DO_FILE = /^(?:(?:(?:cap|qui)\w*:? ){0,2}n(?:oi\w*)?:? )?do /;
const RUNS_SNAPSHOT = /^do .*[\\/]([0-9a-f]{64})\.do\b/;
const OPENS_LOOP = /^(?:\S+ ){0,2}(?:foreach|forv\w*|while)\b.*\{(?: \/\/.*)?$/;
const CLOSES_LOG = /^(?:(?:cap\w*|qui\w*):? )*log c(?:l|lo|los|lose)?\b/;
const PRINTS_FILE = /^(?:type|cat) /;
const WINDS_DOWN = /^(?:clear|exit)\b/;
const MESSAGE_LINES = 12;

/**
 * Follows a log line by line. `r(N);` alone proves nothing: it may be displayed text, or a typo at the prompt. What
 * shows that a do-file was stopped is that Stata repeats the code after "end of do-file".
 */
export class LogReader {
  #stop: Stop | null = null;
  /** The latest error, until the next command shows that Stata went on. */
  #error: Stop | null = null;
  #command: string | null = null;
  /** The pieces of the command being echoed. */
  #echo: string[] = [];
  #echoIsNumbered = false;
  #loopDepth = 0;
  #output: LogLine[] = [];
  #openDoFiles = 0;
  /** A blank line next shows that it opened. It does not when it is missing, or in a branch that is only echoed. */
  #callsDoFile = false;
  /** A loop or a program calls do-files, and those calls are not echoed as they happen. */
  #hasUncountedDoFiles = false;
  /** The file may be another log, whose lines look like this one's own. Then only the last ending can be trusted. */
  #printedFile = false;
  #afterEnd = false;
  #ended = false;
  #closed = false;
  readonly #hashes = new Set<string>();
  readonly #errorOffsets: number[] = [];

  read(lines: readonly LogLine[]): this {
    for (const line of lines) {
      if (line.kind === 'command') this.#readEcho(line.text);
      else this.#readOutput(line);
    }
    return this;
  }

  /** Call between two parts of a log when the lines between them were not read. */
  skip(): this {
    this.#finishEcho();
    this.#command = null;
    this.#error = null;
    this.#loopDepth = 0;
    this.#callsDoFile = false;
    this.#output = [];
    this.#openDoFiles = Math.min(this.#openDoFiles, 1);
    this.#afterEnd = false;
    this.#ended = false;
    return this;
  }

  finish(): LogReading {
    this.#finishEcho();
    // The log breaks off just where the repeat would stand.
    const unconfirmed = this.#afterEnd ? this.#error : null;
    const mayBeInnerEnd = this.#afterEnd && this.#hasUncountedDoFiles;
    return {
      stop: this.#stop ?? unconfirmed,
      end: this.#ended && !mayBeInnerEnd ? 'ended' : this.#closed ? 'closed' : 'cut_off',
      command: this.#command,
      hashes: [...this.#hashes],
      errorOffsets: this.#errorOffsets,
    };
  }

  #readEcho(text: string): void {
    if (CONTINUATION.test(text)) {
      this.#echo.push(text.replace(CONTINUATION, ''));
      return;
    }
    this.#finishEcho();
    this.#echoIsNumbered = NUMBERED.test(text);
    this.#echo.push(this.#echoIsNumbered ? text.replace(NUMBERED, '') : text.slice(2));
  }

  #finishEcho(): void {
    if (this.#echo.length === 0) return;
    const command = joinEcho(this.#echo);
    this.#echo = [];
    this.#output = [];
    this.#callsDoFile = false;
    this.#hasUncountedDoFiles ||= this.#echoIsNumbered && ECHOES_DO_FILE.test(command);
    if (this.#loopDepth > 0) {
      this.#loopDepth += Number(command.endsWith('{')) - Number(command.startsWith('}'));
    } else if (this.#echoIsNumbered) {
      // The body of a program, or of a loop whose opening was not read: no single command is to blame.
      this.#command = null;
    } else if (command !== '}') {
      this.#beginCommand(command);
    }
  }

  #beginCommand(command: string): void {
    this.#error = null;
    this.#afterEnd = false;
    if (command === '') return;
    this.#command = command;
    this.#loopDepth = command.includes('{') && OPENS_LOOP.test(command) ? 1 : 0;
    this.#closed = CLOSES_LOG.test(command) || (this.#closed && WINDS_DOWN.test(command));
    this.#ended &&= this.#closed || WINDS_DOWN.test(command);
    this.#callsDoFile = ECHOES_DO_FILE.test(command);
    const hash = RUNS_SNAPSHOT.exec(command)?.[1];
    if (hash && !this.#printedFile) this.#hashes.add(hash);
    this.#printedFile ||= PRINTS_FILE.test(command);
  }

  #readOutput(line: LogLine): void {
    this.#finishEcho();
    const text = line.text.trimEnd();
    const code = RETURN_CODE.exec(text)?.[1];
    if (this.#callsDoFile && text === '') this.#openDoFiles++;
    this.#callsDoFile = false;
    if (text !== '') this.#loopDepth = 0;
    if (code !== undefined) {
      this.#readReturnCode(Number(code), line);
    } else if (text === END_OF_DO_FILE) {
      this.#openDoFiles = Math.max(0, this.#openDoFiles - 1);
      if (this.#printedFile) this.#stop = null;
      this.#afterEnd = true;
      this.#ended = this.#openDoFiles === 0;
      this.#output = [];
    } else if (text === '') {
      this.#output = [];
    } else {
      if (text !== BREAK) {
        this.#error = null;
        this.#afterEnd = false;
      }
      if (this.#output.push(line) > MESSAGE_LINES) this.#output.shift();
    }
  }

  #readReturnCode(code: number, { line, offset }: LogLine): void {
    const message = errorMessage(this.#output);
    this.#errorOffsets.push(...message.map((part) => part.offset), offset);
    if (this.#error?.return_code !== code) {
      const text = message.map((part) =>
        CONTINUATION.test(part.text) ? part.text.replace(CONTINUATION, '') : ` ${part.text}`,
      );
      this.#error = {
        return_code: code,
        message: squeeze(text.join('')) || null,
        command: this.#command,
        line,
        offset,
      };
    }
    // A do-file that cannot be opened, or that `run` keeps quiet, never prints "end of do-file".
    if (this.#afterEnd || RUNS_DO_FILE.test(this.#command ?? '')) this.#stop ??= this.#error;
    this.#output = [];
  }
}

/** Stata starts an error in the first column and indents any explanation. Mata indents all of it. */
function errorMessage(output: readonly LogLine[]): LogLine[] {
  const lines = output.filter(({ text }) => !/^(?:-{10,}|\(\d+ lines? skipped\))\s*$/.test(text));
  const start = lines.findLastIndex(({ text }) => /^[^\s>]/.test(text));
  return lines.slice(Math.max(0, start));
}

/** A wrap may fall inside a word, even inside `///`, so pieces are joined before the markers are removed. */
function joinEcho(pieces: readonly string[]): string {
  return squeeze(
    pieces.length === 1 ? (pieces[0] ?? '') : pieces.join('\n').replace(CONTINUED, ' ').replaceAll('\n', ''),
  );
}

const CONTINUED = /(?<=\s)\/\n?\/\n?\/[^\n]*/g;
