import { parseCommand } from './command.ts';
import { type Memory, runCommand } from './commands.ts';
import { madeUpData } from './data.ts';
import { Folder } from './folder.ts';
import { clockTime, type Lines, Logs, type Style, UNNAMED } from './logs.ts';
import { Macros } from './macros.ts';
import { echoOf, echoOfLoop, flatten, isCommand, type Statement, splitStatements } from './statements.ts';
import { type Files, StataError, type Timeline } from './timeline.ts';

/** Trouble that the stand-in could not find by itself: an error, or else being cut off in the middle of a command. */
export interface Fault {
  /** Text found in the command. The default is the do-file's last command. */
  at: string | undefined;
  error?: { rc: number; message: string };
}

interface Context {
  /** The number of do-files that are running. */
  depth: number;
  /** Whose output is hidden: `quietly` still shows errors. */
  hides?: 'output' | 'everything';
  inLoop?: boolean;
}

const PREFIX = /^(cap(?:ture)?|qui(?:etly)?|noi(?:sily)?)\b:? */;
const SHARE_BEFORE_CUT = 0.6;

class Exit extends Error {}
class CutOff extends Error {}

/** A stand-in for Stata. It runs do-files by Stata's rules, and prints made-up results in Stata's shapes. */
export class Stata {
  /** Whether a fault without an error has ended it. */
  isCutOff = false;
  hasMetFault = false;
  readonly #timeline: Timeline = [];
  readonly #macros = new Macros();
  readonly #logs: Logs;
  readonly #memory: Memory;
  readonly #faults: Fault[];
  #lastStatement: Statement | undefined;
  #showsTimes = false;

  constructor(files: Files, project: string, faults: Fault[] = []) {
    this.#logs = new Logs(files, this.#timeline);
    this.#memory = { folder: new Folder(files, this.#timeline, project), data: madeUpData(''), stored: [] };
    this.#faults = faults;
  }

  /** Runs a line typed at the prompt. With `output`, it only echoes the line and prints that. */
  type(line: string, output?: string[]): Timeline {
    const statement = { lines: [line], command: line.trim(), body: [] };
    if (output) {
      this.#logs.print('com', echoOf(statement));
      this.#logs.print('txt', ['']);
      this.#timeline.push({ effort: 1, command: line });
      this.#logs.print('txt', output);
    } else {
      try {
        this.#runAtTop(statement, { depth: 0 });
      } catch (error) {
        if (error instanceof CutOff) this.isCutOff = true;
        else if (error instanceof StataError) this.#logs.print('txt', ['']);
        else if (!(error instanceof Exit)) throw error;
      }
    }
    return this.#timeline.splice(0);
  }

  #runDoFile(file: string, outer: Context): void {
    const context = { ...outer, depth: outer.depth + 1, inLoop: false };
    const statements = splitStatements(this.#memory.folder.read(file, '.do') ?? '');
    if (context.depth === 1) this.#lastStatement = statements.flatMap(flatten).findLast(isCommand);
    this.#print(context, 'txt', ['']);
    try {
      for (const statement of statements) this.#runAtTop(statement, context);
      this.#print(context, 'com', ['. ']);
      this.#print(context, 'txt', ['end of do-file']);
    } catch (error) {
      if (error instanceof CutOff) throw error;
      const gap = error instanceof StataError && context.depth === 1 ? [''] : [];
      this.#print(context, 'txt', ['', 'end of do-file', ...gap]);
      if (!(error instanceof Exit)) throw error;
    }
  }

  /** Outside any block, a command ends with its time, if times are on, and a blank line. */
  #runAtTop(statement: Statement, context: Context): void {
    let began = 0;
    const time = (now: Date): string => `t=${((now.getTime() - began) / 1000).toFixed(2)} ${clockTime(now)}`;
    this.#timeline.push((now) => {
      began = now.getTime();
    });
    this.#runEchoed(statement, context, (code, now) => (this.#showsTimes ? `${code} ${time(now)}` : code));
    if (statement.command) this.#print(context, 'txt', this.#showsTimes ? (now) => [`r; ${time(now)}`, ''] : ['']);
  }

  #runEchoed(statement: Statement, context: Context, withTime = (code: string, _: Date): string => code): void {
    const isLoop = /\b(forv\w*|foreach) .*\{$/.test(statement.command);
    if (!context.inLoop) this.#print(context, 'com', isLoop ? echoOfLoop(statement) : echoOf(statement));
    try {
      if (isCommand(statement)) this.#run(this.#macros.expand(statement.command), statement, context);
    } catch (error) {
      if (error instanceof StataError && !context.inLoop) {
        this.#print(context, 'txt', (now) => [withTime(`r(${error.rc});`, now)]);
      }
      throw error;
    }
  }

  #run(command: string, statement: Statement, context: Context): void {
    const [prefixed, prefix] = PREFIX.exec(command) ?? [];
    try {
      if (prefixed && prefix) this.#runPrefixed(prefix, command.slice(prefixed.length), statement, context);
      else if (statement.body.length > 0) this.#runBlock(command, statement, context);
      else this.#runSimple(command, statement, context);
    } catch (error) {
      if (!(error instanceof StataError) || !error.message) throw error;
      if (context.hides !== 'everything') this.#logs.print('err', error.message.split('\n'));
      throw new StataError(error.rc, '');
    }
  }

  #runPrefixed(prefix: string, command: string, statement: Statement, context: Context): void {
    const captures = prefix.startsWith('cap');
    const quietly = context.hides ?? 'output';
    const hides = prefix.startsWith('noi') ? undefined : captures ? 'everything' : quietly;
    try {
      this.#run(command, statement, { ...context, hides });
    } catch (error) {
      if (!(captures && error instanceof StataError)) throw error;
    }
  }

  #runBlock(command: string, block: Statement, context: Context): void {
    const rounds = this.#macros.roundsOf(command);
    for (const definition of rounds ?? ['']) {
      this.#macros.define(definition);
      const inner = { ...context, inLoop: context.inLoop || rounds !== undefined };
      for (const [index, statement] of block.body.entries()) {
        try {
          this.#runEchoed(statement, inner);
        } catch (error) {
          // After an error, Stata echoes the rest of a block without running it.
          const rest = error instanceof StataError && !inner.inLoop ? block.body.slice(index + 1) : [];
          for (const skipped of rest.flatMap(flatten)) this.#print(inner, 'com', echoOf(skipped));
          throw error;
        }
      }
    }
  }

  #runSimple(command: string, statement: Statement, context: Context): void {
    const isHere = ({ at }: Fault): boolean => (at ? command.includes(at) : statement === this.#lastStatement);
    const fault = context.depth > 0 ? this.#faults.find(isHere) : undefined;
    const start = this.#timeline.push({ effort: context.depth > 0 ? 1 : 0, command });
    this.hasMetFault ||= fault !== undefined;
    if (fault?.error) throw new StataError(fault.error.rc, fault.error.message);
    this.#obey(command, context);
    if (!fault) return;
    this.#timeline.length = start + Math.floor((this.#timeline.length - start) * SHARE_BEFORE_CUT);
    this.#timeline.push({ effort: 40, command });
    throw new CutOff();
  }

  #obey(text: string, context: Context): void {
    if (this.#macros.define(text)) return;
    const command = parseCommand(text);
    const [first = '', second] = command.words;
    if (command.name === 'exit') throw Number(first) ? new StataError(Number(first), '') : new Exit();
    if (command.name === 'do') this.#runDoFile(first, context);
    else if (command.name === 'log' && first === 'close') this.#logs.close(second ?? UNNAMED, Boolean(context.hides));
    else if (command.name === 'log' && command.file) this.#openLog(command.file, command.options);
    else if (command.name === 'set' && first === 'rmsg') this.#showsTimes = second === 'on';
    else {
      for (const { effort, lines } of runCommand(command, this.#memory)) {
        if (effort > 0) this.#timeline.push({ effort, command: text });
        this.#print(context, 'txt', lines);
      }
    }
  }

  #openLog(file: string, options: string): void {
    const { folder } = this.#memory;
    const type = /\btext\b/.test(options) || file.endsWith('.log') ? 'text' : 'smcl';
    const path = folder.resolve(file, type === 'text' ? '.log' : '.smcl');
    this.#logs.open({ name: /name\((\w+)\)/.exec(options)?.[1] ?? UNNAMED, path, type, isKept: folder.holds(path) });
  }

  #print({ hides }: Context, style: Style, lines: Lines): void {
    if (!hides) this.#logs.print(style, lines);
  }
}
