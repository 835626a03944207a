import { SECOND } from '../../shared/base/time.ts';

const SHORTEST_REST = SECOND / 2;
/** It rests this many times as long as it worked, so it takes a fixed small share of a core at any size. */
const REST_RATIO = 400;
/** On a network drive the work is mostly waiting, during which the page gets no answer. */
const REST_RATIO_OF_WAITING = 20;

/**
 * Asks over and over whether anything has changed, until the returned function is called. Nothing is watched through
 * the system: that misses network drives, and on Windows it keeps the user from renaming a folder.
 */
export function sweep(hasChanged: () => boolean, onChange: () => void): () => void {
  let timer = setTimeout(round, SHORTEST_REST).unref();
  function round(): void {
    const [usage, began] = [process.cpuUsage(), performance.now()];
    if (hasChanged()) onChange();
    const { user, system } = process.cpuUsage(usage);
    const rests = [(REST_RATIO * (user + system)) / 1000, REST_RATIO_OF_WAITING * (performance.now() - began)];
    timer = setTimeout(round, Math.max(SHORTEST_REST, ...rests)).unref();
  }
  return () => clearTimeout(timer);
}
