/** Globals and locals that hold literal text. */
export class Macros {
  readonly #values = new Map<string, string>();

  expand(command: string): string {
    return command
      .replace(/`(\w+)'/g, (_, name: string) => this.#values.get(`local ${name}`) ?? '')
      .replace(
        /\$(?:\{(\w+)\}|(\w+))/g,
        (_, braced?: string, bare?: string) => this.#values.get(`global ${braced ?? bare}`) ?? '',
      );
  }

  /** Returns false for a command that defines no macro. */
  define(command: string): boolean {
    const [, key, value = ''] = /^((?:global|local) \w+) *(?:= *)?(.*)/.exec(command) ?? [];
    if (key) this.#values.set(key, value.replace(/^"(.*)"$/, '$1'));
    return key !== undefined;
  }

  /** The definition that begins each round of a loop, or undefined for a command that opens no loop. */
  roundsOf(command: string): string[] | undefined {
    const [, name, range, list] = /^(?:forv\w*|foreach) (\w+) *(?:= *(.*?)|(.*?)) *\{$/.exec(command) ?? [];
    if (!name) return undefined;
    return (range ? numbersIn(range) : this.#wordsIn(list ?? '')).map((value) => `local ${name} ${value}`);
  }

  #wordsIn(list: string): string[] {
    const [, macro, words = ''] = /^(?:of ((?:global|local) \w+)|(?:in|of \w+) (.*))/.exec(list) ?? [];
    return (macro ? this.#values.get(macro) : words)?.match(/"[^"]*"|\S+/g) ?? [];
  }
}

function numbersIn(range: string): number[] {
  const [first = 1, last = first] = range.split('/').map(Number);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
