import { createHash, hash } from 'node:crypto';
import { chunksOf, type OpenFile } from './folder.ts';

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}

/** The hash of a file, or of its first `length` bytes, in bounded memory. */
export function sha256OfFile(file: OpenFile, length: number = file.size): string {
  const running = createHash('sha256');
  for (const chunk of chunksOf(file, length)) running.update(chunk);
  return running.digest('hex');
}
