/** One empty list for all: it costs nothing in a hot loop, and is the same on every render. */
export const NONE: readonly never[] = [];

/** The value under `key`, made and stored first if there is none. */
export function getOrAdd<K, V>(
  map: Pick<Map<K, V>, 'get'> & { set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** For `getOrAdd` in a hot loop, where a new closure for each item would cost more than the lookup. */
export const newList = <T>(): T[] => [];

/** Groups in order of first appearance, leaving out items whose key is null. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K | null): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== null) getOrAdd(groups, key, newList<T>).push(item);
  }
  return groups;
}

/** The first index whose item is not `before`. The items that are must all come first. */
export function partitionPoint<T>(items: readonly T[], before: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (before(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first `count` items in the given order, without sorting the rest. */
export function firstBy<T>(items: Iterable<T>, count: number, compare: (a: T, b: T) => number): T[] {
  const best: T[] = [];
  for (const item of items) {
    const worst = best[count - 1];
    if (worst !== undefined && compare(item, worst) >= 0) continue;
    const place = partitionPoint(best, (other) => compare(other, item) <= 0);
    best.splice(place, 0, item);
    if (best.length > count) best.pop();
  }
  return best;
}

export function isOneOf<T extends string>(values: readonly T[], value: unknown): value is T {
  return (values as readonly unknown[]).includes(value);
}
