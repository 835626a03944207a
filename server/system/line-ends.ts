import { sha256 } from './sha256.ts';

/**
 * Whether the bytes would have the hash if their line ends were LF, or CRLF, throughout. git's `autocrlf` and some sync
 * tools convert them. With `length`, the hash is of only so many bytes, as in a seal.
 */
export function differsOnlyInLineEnds(bytes: Buffer, hash: string, length?: number): boolean {
  return withEachLineEnd(bytes).some((form) => sha256(form.subarray(0, length)) === hash);
}

/** The bytes with LF throughout, and with CRLF. */
export function withEachLineEnd(bytes: Buffer): Buffer[] {
  // Latin-1 gives each byte a character of its own, so nothing else changes on the way there and back.
  const withLf = bytes.toString('latin1').replaceAll('\r\n', '\n');
  return [withLf, withLf.replaceAll('\n', '\r\n')].map((text) => Buffer.from(text, 'latin1'));
}
