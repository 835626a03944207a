import { createHash } from 'node:crypto';
import { chunksOf, type OpenFile } from './folder.ts';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The hash of a file, or of its first `length` bytes, in bounded memory. */
export function sha256OfFile(file: OpenFile, length: number = file.size): string {
  const hash = createHash('sha256');
  for (const chunk of chunksOf(file, length)) hash.update(chunk);
  return hash.digest('hex');
}
