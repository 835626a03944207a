/** A line is a view into the chunk that it was cut from, and keeps all of it alive. Copy any text that is to be kept. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}
