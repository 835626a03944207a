import { setFlagsFromString } from 'node:v8';

/** Nearly all that is parsed from the ledgers is dropped at once, so a larger nursery would take 30 MB and save no time. */
export function tuneHeapForIndexing(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}

/**
 * A log's tables outlive a small nursery, so it may grow again. And V8 would let garbage pile up to several times the
 * size of the index; while that was being built, collecting sooner would only have cost time.
 */
export function tuneHeapForAnswering(): void {
  setFlagsFromString('--semi-space-growth-factor=2');
  setFlagsFromString('--heap-growing-percent=30');
}
