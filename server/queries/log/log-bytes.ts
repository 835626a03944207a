import { CHUNK_BYTES, type OpenFile } from '../../system/folder.ts';

/** Holds the time at which Stata opened the log, so it tells one log from the next of the same name. */
const HEAD_BYTES = 1024;

/** A log as it is now, a chunk at a time. It is opened anew for each, since a held file cannot be replaced on Windows. */
export function logBytes(open: <T>(use: (file: OpenFile) => T) => T): { size: number; chunks: Iterable<Buffer> } {
  const { size, head } = open((file) => ({ size: file.size, head: file.read(0, HEAD_BYTES) }));
  function* chunks(): Generator<Buffer> {
    for (let offset = 0; offset < size; offset += CHUNK_BYTES)
      yield open((file) => {
        if (file.size < size || !file.read(0, head.length).equals(head))
          throw new Error('The log was replaced while it was being sent.');
        return file.read(offset, Math.min(CHUNK_BYTES, size - offset));
      });
  }
  return { size, chunks: chunks() };
}
