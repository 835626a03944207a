import { grown } from './columns.ts';

const LARGEST_BYTE = 0xff;
const FNV_PRIME = 0x01000193;

/**
 * Numbers distinct texts as they come. As strings in a `Map`, a million run ids take twice the memory and the
 * collector has to visit each. Here they are bytes, found through an open-addressed hash table.
 */
export class TextPool {
  size = 0;
  #bytes = Buffer.alloc(0);
  /** Where each text begins, and so where the one before it ends. */
  #starts = new Uint32Array(2);
  /** Pairs of a hash and a text's number plus one. At most three quarters are taken. */
  #slots = new Int32Array(4);
  /** The rare texts that have a character too large for a byte. */
  readonly #wide = new Map<number, string>();
  /** Evidence cannot be written to collide under a seed that it does not know. */
  readonly #seed = Math.floor(Math.random() * 2 ** 30);

  /** -1 for a text that was never added. */
  find(text: string): number {
    return (this.#slots[this.#slotOf(text, this.#hash(text)) + 1] as number) - 1;
  }

  /** The text's number, which is the next one if the text is new. */
  add(text: string): number {
    const hash = this.#hash(text);
    const slot = this.#slotOf(text, hash);
    if (this.#slots[slot + 1] !== 0) return (this.#slots[slot + 1] as number) - 1;
    this.#append(text);
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = this.size;
    if (this.size * 8 > this.#slots.length * 3) this.#rehash();
    return this.size - 1;
  }

  text(number: number): string {
    return this.#wide.get(number) ?? this.#bytes.toString('latin1', this.#starts[number], this.#starts[number + 1]);
  }

  #hash(text: string): number {
    let hash = this.#seed;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
    return hash ^ (hash >>> 16);
  }

  /** The slot that has the text, or the empty one where it belongs. */
  #slotOf(text: string, hash: number): number {
    const slots = this.#slots;
    for (let slot = (hash << 1) & (slots.length - 1); ; slot = (slot + 2) & (slots.length - 1)) {
      const number = (slots[slot + 1] as number) - 1;
      if (number < 0 || (slots[slot] === hash && this.#is(number, text))) return slot;
    }
  }

  #is(number: number, text: string): boolean {
    const bytes = this.#bytes;
    const start = this.#starts[number] as number;
    if (this.#starts[number + 1] !== start + text.length) return false;
    if (this.#wide.size > 0 && this.#wide.has(number)) return this.#wide.get(number) === text;
    for (let at = 0; at < text.length; at++) if (bytes[start + at] !== text.charCodeAt(at)) return false;
    return true;
  }

  #append(text: string): void {
    const start = this.#starts[this.size] as number;
    if (start + text.length > this.#bytes.length)
      this.#bytes = grown(this.#bytes, Buffer.alloc(4 * (start + text.length)));
    if (this.size + 2 > this.#starts.length)
      this.#starts = grown(this.#starts, new Uint32Array(2 * this.#starts.length));
    const bytes = this.#bytes;
    let allBits = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      bytes[start + at] = code;
      allBits |= code;
    }
    if (allBits > LARGEST_BYTE) this.#wide.set(this.size, text);
    this.#starts[++this.size] = start + text.length;
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = ((old[from] as number) << 1) & (slots.length - 1);
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from] as number;
      slots[slot + 1] = old[from + 1] as number;
    }
    this.#slots = slots;
  }
}
