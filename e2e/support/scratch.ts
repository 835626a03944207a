import { onTestFinished } from 'vitest';
import { Scratch } from './evidence.ts';

/** Temporary folders that are removed when the current Vitest test ends. */
export function scratch(): Scratch {
  const folders = new Scratch();
  onTestFinished(() => folders.remove());
  return folders;
}
