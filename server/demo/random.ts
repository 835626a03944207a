const RANGE = 2 ** 32;
const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** A seeded generator (sfc32). Its 128 bits of state keep ids from repeating over millions of records. */
export class Random {
  #a = 0x9e3779b9;
  #b = 0x243f6a88;
  #c = 0x6a09e667;
  #counter = 1;

  constructor(seed: number | string) {
    for (const character of String(seed).padEnd(16)) {
      this.#a ^= character.charCodeAt(0);
      this.#next();
    }
    for (let round = 0; round < 12; round++) this.#next();
  }

  between(low: number, high: number): number {
    return low + (this.#next() / RANGE) * (high - low);
  }

  /** Both bounds are included. */
  integer(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[this.integer(0, choices.length - 1)];
    if (choice === undefined) throw new Error('There is nothing to pick from');
    return choice;
  }

  /** Gives `digits` hex digits; `digits` must be even. */
  hex(digits: number): string {
    let text = '';
    while (text.length < digits) text += HEX_BYTES[this.#next() & 0xff];
    return text;
  }

  #next(): number {
    const result = (this.#a + this.#b + this.#counter++) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
