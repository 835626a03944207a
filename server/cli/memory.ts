import { setFlagsFromString } from 'node:v8';

/**
 * V8 lets garbage pile up to several times the size of what is kept, and the index is large. Call this once the index
 * is built: while it grows, collecting sooner would only cost time.
 */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=30');
}

/** Nearly all that is parsed is dropped at once, so a larger nursery would take 30 MB and save no time. */
export function keepNurserySmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** Undoes both, for a command that goes on to read every log and then exits. */
export function favourSpeed(): void {
  setFlagsFromString('--semi-space-growth-factor=2');
  setFlagsFromString('--heap-growing-percent=0');
}
