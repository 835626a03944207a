import { setImmediate } from 'node:timers/promises';

/** A page load takes many turns of the event loop, and each waits this long. */
const TURN_MS = 1;

/** Runs long work to its end, letting the event loop in between steps so that the page keeps answering. */
export async function inSlices<T>(work: Iterator<unknown, T>): Promise<T> {
  let turnEnds = performance.now() + TURN_MS;
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() < turnEnds) continue;
    await setImmediate();
    turnEnds = performance.now() + TURN_MS;
  }
}

/** Hands out a long list in parts, letting the event loop in between them. */
export async function* inBatches<T>(items: readonly T[], size: number): AsyncGenerator<T[]> {
  for (let first = 0; first < items.length; first += size) {
    yield items.slice(first, first + size);
    await setImmediate();
  }
}
