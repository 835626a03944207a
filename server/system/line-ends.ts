import { sha256 } from './sha256.ts';

/**
 * Whether the bytes would have the hash if their line ends were LF, or CRLF, throughout. git's `autocrlf` and some sync
 * tools convert them. With `length`, the hash is of only so many bytes, as in a seal.
 */
export function differsOnlyInLineEnds(bytes: Buffer, hash: string, length?: number): boolean {
  // Latin-1 gives each byte a character of its own, so nothing else changes on the way there and back.
  const withLf = bytes.toString('latin1').replaceAll('\r\n', '\n');
  return [withLf, withLf.replaceAll('\n', '\r\n')].some(
    (text) => sha256(Buffer.from(text.slice(0, length), 'latin1')) === hash,
  );
}
