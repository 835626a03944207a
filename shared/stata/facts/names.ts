import { getOrAdd } from '../../base/collections.ts';

const BETWEEN_WORDS = /[^\w\u0080-\uffff]+/;
const SHORTENED = /[\w\u0080-\uffff]*~[\w\u0080-\uffff]*/g;
const VARIABLE = /[\p{L}_~][\p{L}\p{N}_~]*(?![\p{L}\p{N}_~.])/gu;

/** Whether two names may be the same, given that Stata shortens a long one to "ln_em~t". */
export function isSameName(a: string, b: string): boolean {
  return a === b || shortens(a, b) || shortens(b, a);
}

function shortens(short: string, whole: string): boolean {
  const cut = short.indexOf('~');
  return (
    cut >= 0 &&
    whole.length >= short.length &&
    whole.startsWith(short.slice(0, cut)) &&
    whole.endsWith(short.slice(cut + 1))
  );
}

/** A term answers to its whole name, and to each variable in it: "1.post#c.age" to "post" and "age". */
export function isTermOf(typed: string, term: string): boolean {
  const variables = term.replace(/=[^#]*/g, '').match(VARIABLE) ?? [];
  return [term, ...variables].some((name) => isSameName(typed, name));
}

/** Restores shortened names from the commands that gave them, wherever exactly one of their words fits. */
export class FullNames {
  readonly #commands: readonly { readonly text: string }[];
  #words: string[] | undefined;
  readonly #restored = new Map<string, string>();

  constructor(commands: readonly { readonly text: string }[]) {
    this.#commands = commands;
  }

  of(printed: string): string {
    return printed.includes('~') ? getOrAdd(this.#restored, printed, () => this.#restore(printed)) : printed;
  }

  #restore(printed: string): string {
    this.#words ??= [
      ...new Set(
        this.#commands
          .map(({ text }) => text)
          .join(' ')
          .split(BETWEEN_WORDS),
      ),
    ];
    const words = this.#words;
    return printed.replace(SHORTENED, (short) => {
      const cut = short.indexOf('~');
      const [start, end] = [short.slice(0, cut), short.slice(cut + 1)];
      const fits = words.filter((word) => word.length >= short.length && word.endsWith(end) && word.startsWith(start));
      return fits.length === 1 ? (fits[0] as string) : short;
    });
  }
}
