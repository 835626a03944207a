import { setFlagsFromString } from 'node:v8';

/**
 * Nearly all that is parsed from the ledgers is dropped at once, so a larger nursery would take 30 MB and save no
 * time. A log's tables live longer, and reading them with a small one takes half as long again.
 */
export async function withSmallNursery(indexing: Promise<void>): Promise<void> {
  setFlagsFromString('--semi-space-growth-factor=1');
  await indexing.finally(() => setFlagsFromString('--semi-space-growth-factor=2'));
}

/** V8 lets garbage pile up to several times the size of what is kept. For a server whose long work is over. */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
