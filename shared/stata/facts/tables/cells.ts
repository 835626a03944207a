const SPACE = 32;
const COMMA = 44;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const MOST_CELLS = 12;
/** Up to here, a whole number divided by a power of ten is the nearest double to the printed number. */
const EXACT_DIGITS = 15;
const TENS = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** The numbers on a row. One instance serves every row, and scans by hand: this is the hottest loop of a large log. */
export class Cells {
  /** NaN where Stata printed a missing value. */
  readonly values = new Float64Array(MOST_CELLS);
  /** The worth of the last digit of each. */
  readonly units = new Float64Array(MOST_CELLS);
  count = 0;
  /** What follows the numbers, such as "(omitted)". */
  rest = '';

  read(text: string, from: number): void {
    this.count = 0;
    this.rest = '';
    for (let at = from; at < text.length; ) {
      if (text.charCodeAt(at) === SPACE) {
        at++;
        continue;
      }
      const end = this.count < MOST_CELLS ? this.#readNumber(text, at) : -1;
      if (end < 0) {
        this.rest = text.slice(at).trimEnd();
        return;
      }
      this.count++;
      at = end;
    }
  }

  /** Where the number ends, or -1 if there is none. */
  #readNumber(text: string, start: number): number {
    const negative = text.charCodeAt(start) === MINUS;
    let whole = 0;
    let digits = 0;
    let point = -1;
    let at = negative ? start + 1 : start;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) {
        whole = whole * 10 + (code - ZERO);
        digits++;
      } else if (code === SPACE) break;
      else if (code === POINT && point < 0) point = digits;
      else return code === COMMA || digits > 0 ? this.#readUnusual(text, start) : -1;
    }
    if (digits > EXACT_DIGITS) return this.#readUnusual(text, start);
    const scale = TENS[point < 0 ? 0 : digits - point] as number;
    // Adding zero turns the "-0.00" of a tiny t into a plain 0.
    this.values[this.count] = digits === 0 ? Number.NaN : (negative ? -whole : whole) / scale + 0;
    this.units[this.count] = 1 / scale;
    return at;
  }

  /** Exponents, thousands separators, and the decimal comma of `set dp comma`. */
  #readUnusual(text: string, start: number): number {
    const space = text.indexOf(' ', start);
    const end = space < 0 ? text.length : space;
    const word = text.slice(start, end);
    const plain = word.includes(',')
      ? word.replaceAll(',', /\.\d/.test(text.slice(text.indexOf('|'))) ? '' : '.')
      : word;
    const parts = /^-?\d*(?:\.(\d*))?(?:e([+-]\d+))?$/.exec(plain);
    if (parts === null) return -1;
    this.values[this.count] = Number(plain);
    this.units[this.count] = 10 ** (Number(parts[2] ?? 0) - (parts[1]?.length ?? 0));
    return end;
  }
}
