import { detached } from '../../text/format.ts';
import type { CutCode } from '../code/commands.ts';
import { blockOpenedBy, readDoCall, readPrefixes } from '../code/syntax.ts';
import { Aligner } from './aligner.ts';
import type { Echo } from './echoes.ts';
import type { Step } from './step.ts';

/** A nested do-file that is running. */
interface Frame {
  readonly caller: Step;
  readonly file: string | null;
  /** `called`: the log shows the call. `inferred`: a block holds the call. `suspected`: the echo just left the code. */
  readonly basis: 'called' | 'inferred' | 'suspected';
  readonly isIncluded: boolean;
}

/** What each do-file has of its own. */
interface Scope {
  isSemicolon: boolean;
  /** For each open block that is echoed a command at a time, whether it is a branch. */
  readonly blocks: boolean[];
}

/** Stata's own limit. */
const DEEPEST = 64;
const CALLS_INSIDE = /(?:^|[ :)])(do|include) +(?:`?"([^"]+)"|([^\s,]+))/;

/** Works out which do-file each echo belongs to, and which lines of the saved one it stands for. */
export class CallStack {
  readonly aligner: Aligner | null;
  stepCount = 0;
  alignedCount = 0;
  /** Do-files may have begun unnoticed, so that "end of do-file" need not be the saved one's. */
  isUncounted = false;
  /** The latest step of the saved do-file itself. */
  outermost: Step | null = null;
  readonly #frames: Frame[] = [];
  readonly #outerScopes: Scope[] = [];
  #scope: Scope;
  /** A step that may run do-files without showing the calls, and the command that is due after it. */
  #hiddenCall: { readonly frame: Frame; readonly next: number; echoesLeft: number } | null = null;
  #callingPrograms = new Map<string, RegExpExecArray>();

  constructor(code: CutCode | null, from: number | null) {
    this.aligner = code && new Aligner(code, from);
    this.#scope = { isSemicolon: (from !== null && code?.commands[from]?.isSemicolon) || false, blocks: [] };
  }

  get delimiter(): Scope {
    return this.#scope;
  }

  get top(): Frame | undefined {
    return this.#frames.at(-1);
  }

  /** The log is at a known place of the saved code. */
  get isAligned(): boolean {
    return this.#frames.length === 0 && this.outermost?.codeLines != null;
  }

  /** The index of an echo's command in the saved code, if it is due there. */
  expect(echo: Echo): number | null {
    const isInside = this.#frames.some(({ basis, isIncluded }) => basis !== 'suspected' && !isIncluded);
    return isInside ? null : (this.aligner?.expect(echo) ?? null);
  }

  /** The step that an echo would make, without moving on. */
  foresee(echo: Echo): Step {
    return this.#stepOf(echo, echo.command, this.expect(echo));
  }

  /** Mata echoes each line as it runs it, so an error in a block of Mata has a line of its own. */
  readonly narrow = (step: Step, command: string): Step => {
    const codeLines = step === this.outermost ? this.aligner?.findInLatestBlock(command) : null;
    return { ...step, command: detached(command), codeLines: codeLines ?? step.codeLines };
  };

  /** Null for a comment or a closing brace. */
  place(echo: Echo): Step | null {
    const index = this.#align(echo);
    const command = index === null ? echo.command : (this.aligner?.at(index)?.text ?? '');
    if (command.startsWith('}')) this.#scope.blocks.pop();
    if (command === '' || command === '}') return null;

    const step = this.#stepOf(echo, command, index);
    const { bare, silent } = readPrefixes(command.startsWith('}') ? command.slice(1).trimStart() : command);
    const kind = blockOpenedBy(bare);
    if (!silent && (kind === 'branch' || kind === 'group') && this.#scope.blocks.length < DEEPEST) {
      this.#scope.blocks.push(kind === 'branch');
    }
    if (step.depth === 0) {
      this.stepCount++;
      this.alignedCount += Number(index !== null);
      if (this.#frames.length === 0) this.outermost = step;
    }
    this.#noteHiddenCall(step, bare, kind === 'program');
    return step;
  }

  enter(caller: Step): void {
    const { file = '', isIncluded = false } = readDoCall(readPrefixes(caller.command).bare) ?? {};
    // Nothing marks the end of an included file, so it can be told apart only by the code around it.
    if (isIncluded && !this.isAligned) return;
    this.#push({ caller, file: detached(file), basis: 'called', isIncluded });
  }

  /** At "end of do-file". Undefined when no nested do-file was known to be running. */
  leave(): Frame | undefined {
    while (this.top?.isIncluded) this.#pop();
    const frame = this.#pop();
    if (this.#hiddenCall) this.#hiddenCall.echoesLeft = 3;
    return frame;
  }

  #align(echo: Echo): number | null {
    const { aligner } = this;
    if (!aligner) return null;
    const isLost = this.top ? this.top.basis === 'suspected' : !this.isAligned && !this.#hiddenCall;
    const index = this.expect(echo) ?? (isLost ? aligner.recover(echo) : null);
    if (index !== null) {
      while (this.top) this.#pop();
      aligner.advance(index);
      this.#scope.isSemicolon = aligner.at(aligner.next)?.isSemicolon ?? this.#scope.isSemicolon;
      if (this.#hiddenCall && echo.command !== '' && --this.#hiddenCall.echoesLeft === 0) this.#hiddenCall = null;
    } else if (!this.top && this.#hiddenCall) {
      // The nested do-file may have begun with the very commands that were due in the saved one.
      aligner.rewind(this.#hiddenCall.next);
      this.outermost = this.#hiddenCall.frame.caller;
      this.#push(this.#hiddenCall.frame);
    } else if (this.isAligned && this.outermost && echo.command !== '') {
      this.#push({
        caller: this.outermost,
        file: null,
        basis: 'suspected',
        isIncluded: false,
      });
    }
    return index;
  }

  #stepOf({ line, offset, body }: Echo, command: string, index: number | null): Step {
    const known = this.#frames.length === 0 ? this.#frames : this.#frames.filter(({ basis }) => basis !== 'suspected');
    const inCode = index === null ? null : this.aligner;
    return {
      line,
      offset,
      command,
      body: inCode && index !== null && inCode.at(index)?.block ? inCode.bodyOf(index) : body,
      depth: known.length,
      codeLines: inCode && index !== null ? inCode.linesOf(index) : (known[0]?.caller.codeLines ?? null),
      inBranch: this.#scope.blocks.includes(true),
    };
  }

  #noteHiddenCall(step: Step, bare: string, isProgram: boolean): void {
    const commands = bare.startsWith('if ') || bare.startsWith('else ') ? [bare, ...step.body] : step.body;
    const call =
      findCall(commands) ?? (this.#callingPrograms.size > 0 ? this.#findProgramCall([bare, ...commands]) : null);
    if (!call) return;
    if (isProgram) {
      if (this.#callingPrograms.size < 1000) this.#callingPrograms.set(/(\w+)(?: ?,.*)?$/.exec(bare)?.[1] ?? '', call);
    } else if (this.isAligned && this.aligner) {
      const file = detached(call[2] ?? call[3] ?? '');
      const isIncluded = call[1] === 'include';
      const frame: Frame = { caller: step, file, basis: 'inferred', isIncluded };
      this.#hiddenCall = { frame, next: this.aligner.next, echoesLeft: 3 };
    } else {
      this.isUncounted = true;
    }
  }

  #findProgramCall(commands: readonly string[]): RegExpExecArray | null {
    const names = commands.map((command) => readPrefixes(command).bare.split(/[ ,]/, 1)[0] ?? '');
    return names.map((name) => this.#callingPrograms.get(name)).find(Boolean) ?? null;
  }

  #push(frame: Frame): void {
    if (this.#frames.length >= DEEPEST) return;
    this.#frames.push(frame);
    this.#outerScopes.push(this.#scope);
    // What is only suspected may be the saved do-file after all.
    this.#scope = { isSemicolon: frame.basis === 'suspected' && this.#scope.isSemicolon, blocks: [] };
  }

  #pop(): Frame | undefined {
    const frame = this.#frames.pop();
    this.#scope = this.#outerScopes.pop() ?? this.#scope;
    return frame;
  }
}

function findCall(commands: readonly string[]): RegExpExecArray | null {
  for (const command of commands) {
    const { bare } = readPrefixes(command);
    const call = (readDoCall(bare) || /^(?:if|else) /.test(bare)) && CALLS_INSIDE.exec(bare);
    if (call) return call;
  }
  return null;
}
