import { detached } from '../../../text/format.ts';
import { type ParsedCommand, wordsOf } from './command.ts';

/** What `tempfile` gives, in the form that Stata uses. */
const TEMPORARY_FILE = 'ST_00000000.tmp';
/** A loop that appends a macro to itself could otherwise fill the memory. */
const LONGEST_VALUE = 4000;
const MOST_MACROS = 10_000;

const REFERENCE = /`([\w()]+)'|\$\{(\w+)\}|\$([a-z_]\w*)/gi;
const NESTED = /[`{]\w*[`$]/;
const ASSIGNMENT = /^(?:\+\+|--)?(\w+)\s*([=:]|\+\+|--)?\s*(.*)$/;
const QUOTED = /^`"(.*)"'$|^"([^"]*)"$/;

/** Whether any macro is left in a text that was expanded. */
export function holdsMacro(text: string): boolean {
  return /`(?!")|\$[{a-z_]/i.test(text);
}

/** The macros that were given a literal value. Any other way of setting one makes it unknown. */
export class Macros {
  readonly #workingFolder: () => string | null;
  readonly #globals = new Map<string, string>();
  /** One scope for each do-file that is open. */
  readonly #scopes = [new Map<string, string>()];
  #locals = this.#scopes[0] as Map<string, string>;

  constructor(workingFolder: () => string | null) {
    this.#workingFolder = workingFolder;
  }

  /** `shared`: the do-file was included, and so sees the locals of its caller. */
  moveTo(depth: number, shared: boolean): void {
    if (depth === this.#scopes.length - 1) return;
    while (this.#scopes.length <= depth) this.#scopes.push(shared ? this.#locals : new Map());
    this.#scopes.length = depth + 1;
    this.#locals = this.#scopes[depth] as Map<string, string>;
  }

  /** A program has locals of its own. */
  inNewScope(run: () => void): void {
    const outer = this.#locals;
    this.#locals = new Map();
    run();
    this.#locals = outer;
  }

  expand(text: string): string {
    if (!text.includes('`') && !text.includes('$')) return text;
    const filled = this.#fill(text);
    // A second round fills in a macro whose name held another.
    return NESTED.test(text) ? this.#fill(filled) : filled;
  }

  setLocal(name: string, value: string | null): void {
    assign(this.#locals, name, value);
  }

  follow(command: ParsedCommand): void {
    const { name, subject, options } = command;
    if (/^loc(?:a|al)?$/.test(name)) this.#define(this.#locals, command);
    else if (/^gl(?:o|ob|oba|obal)?$/.test(name)) this.#define(this.#globals, command);
    else if (name === 'tempfile') for (const word of wordsOf(subject)) this.setLocal(word, TEMPORARY_FILE);
    else if (/^(?:gettoken|unab|args|tempvar|tempname)$/.test(name)) {
      for (const word of wordsOf(subject.split(':')[0] ?? '')) this.setLocal(word, null);
    } else if (options.includes('(')) this.setLocal(/\bl(?:oc|ocal)?\((\w+)\)/.exec(options)?.[1] ?? '', null);
  }

  #fill(text: string): string {
    let added = 0;
    return text.replace(REFERENCE, (reference, local?: string, braced?: string, bare?: string) => {
      const value = local === undefined ? this.#globals.get(braced ?? bare ?? '') : this.#local(local);
      added += value?.length ?? 0;
      return (added <= 2 * LONGEST_VALUE ? value : null) ?? reference;
    });
  }

  #local(name: string): string | null | undefined {
    if (name === 'c(pwd)') return this.#workingFolder();
    return name === 'c(tmpdir)' ? TEMPORARY_FILE : this.#locals.get(name);
  }

  #define(macros: Map<string, string>, { subject, options, doubtful }: ParsedCommand): void {
    const definition = options === '' ? subject : `${subject},${options}`;
    const [, name, operator, value = ''] = ASSIGNMENT.exec(definition) ?? [];
    if (name === undefined) return;
    const stepped = /^[+-]/.test(definition);
    assign(macros, name, doubtful || stepped ? null : this.#literal(operator, value));
  }

  #literal(operator: string | undefined, value: string): string | null {
    if (operator !== undefined && /^(?:c\(pwd\)|pwd)$/.test(value)) return this.#workingFolder();
    const quoted = QUOTED.exec(value);
    const unquoted = quoted?.[1] ?? quoted?.[2];
    if (operator === undefined) return unquoted ?? value;
    if (operator !== '=') return null;
    return unquoted ?? (/^[1-9]\d*$/.test(value) ? value : null);
  }
}

function assign(macros: Map<string, string>, name: string, value: string | null): void {
  const isKnown = value !== null && value.length <= LONGEST_VALUE && !holdsMacro(value);
  if (isKnown && macros.size < MOST_MACROS) macros.set(detached(name), detached(value));
  else macros.delete(name);
}
