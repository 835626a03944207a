import { getOrAdd, groupBy, newList } from '../../shared/base/collections.ts';
import { insertInTime } from '../../shared/model/order.ts';
import { isStataDo, logReadBy, type Run } from '../../shared/model/run.ts';

/** What runs may have in common. Each gives null for a run to which it does not apply. */
const KEYS = {
  doFile: (run) => (isStataDo(run) ? (run.source?.path ?? null) : null),
  logRead: logReadBy,
  session: ({ agent }) => agent?.sessionId ?? null,
  arguments: ({ agent }) => agent?.argumentsHash ?? null,
} satisfies Record<string, (run: Run) => string | null>;

export type Likeness = keyof typeof KEYS;

/** The runs that have something in common, oldest first. Each kind of group is made when it is first asked for. */
export class RunGroups {
  readonly #groups = new Map<Likeness, Map<string, Run[]>>();

  runsWith(likeness: Likeness, key: string | null, ordered: readonly Run[]): readonly Run[] {
    if (key === null) return [];
    return getOrAdd(this.#groups, likeness, () => groupBy(ordered, KEYS[likeness])).get(key) ?? [];
  }

  add(run: Run): void {
    for (const [likeness, groups] of this.#groups) {
      const key = KEYS[likeness](run);
      if (key !== null) insertInTime(getOrAdd(groups, key, newList<Run>), run);
    }
  }
}
