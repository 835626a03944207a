const OPENED_ON = /^.{0,12}opened on: +(?:\{res\})? ?(\d+ [A-Z][a-z]{2} \d{4}), (\d\d:\d\d:\d\d)/gm;
const CALL = /^\. [a-z ]*\bdo .*(?:\r?\n> .*)*/gm;
const SAVED_CODE = /([0-9a-f]{64})\.do\b/;

/** The hash of the saved code that a text log's first lines call. */
export function calledHash(head: string): string | null {
  for (const [echo] of head.matchAll(CALL)) {
    const hash = SAVED_CODE.exec(echo.replace(/\n> |\s/g, ''))?.[1];
    if (hash) return hash;
  }
  return null;
}

export interface Opening {
  /** Stata prints local time and no zone, so this is that time as if it were UTC. */
  readonly localTime: number;
  readonly index: number;
}

/** Each time that Stata opened the log, or another beside it. */
export function* openingsIn(text: string): Generator<Opening> {
  for (const match of text.matchAll(OPENED_ON)) {
    yield { localTime: Date.parse(`${match[1]} ${match[2]} UTC`), index: match.index };
  }
}

/** Stata's own first lines never hold a zero byte, though a value that it lists later may. */
export const BINARY_WINDOW = 256;

export function isBinary(head: Uint8Array): boolean {
  return head.subarray(0, BINARY_WINDOW).includes(0);
}
