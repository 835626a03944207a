import { SECOND } from '../../shared/base/time.ts';

const SHORTEST_REST = SECOND / 2;
/** It rests this many times as long as it worked, so it takes a fixed small share of a core at any size. */
const REST_RATIO = 300;

/**
 * Asks over and over whether anything has changed, until the returned function is called. Nothing is watched through
 * the system: that misses network drives, and on Windows it keeps the user from renaming a folder.
 */
export function sweep(hasChanged: () => boolean, onChange: () => void): () => void {
  let timer = setTimeout(round, SHORTEST_REST).unref();
  function round(): void {
    const began = process.cpuUsage();
    if (hasChanged()) onChange();
    const { user, system } = process.cpuUsage(began);
    timer = setTimeout(round, Math.max(SHORTEST_REST, (REST_RATIO * (user + system)) / 1000)).unref();
  }
  return () => clearTimeout(timer);
}
