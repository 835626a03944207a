import { getOrAdd, groupBy, newList } from '../../../shared/base/collections.ts';
import { insertInTime } from '../../../shared/model/order.ts';
import { isDoFileCall, logReadBy, type Run } from '../../../shared/model/run.ts';

/** What runs may have in common. Each gives null for a run to which it does not apply. */
const KEYS = {
  doFile: (run) => (isDoFileCall(run) ? (run.source?.path ?? null) : null),
  logRead: logReadBy,
  session: ({ agent }) => agent?.sessionId ?? null,
  arguments: ({ agent }) => agent?.argumentsHash ?? null,
} satisfies Record<string, (run: Run) => string | null>;

export type GroupKind = keyof typeof KEYS;

/** The runs that have something in common, oldest first. Each kind of group is made when it is first asked for. */
export class RunGroups {
  readonly #groups = new Map<GroupKind, Map<string, Run[]>>();

  runsWith(kind: GroupKind, key: string | null, ordered: readonly Run[]): readonly Run[] {
    if (key === null) return [];
    return getOrAdd(this.#groups, kind, () => groupBy(ordered, KEYS[kind])).get(key) ?? [];
  }

  add(run: Run): void {
    for (const [kind, groups] of this.#groups) {
      const key = KEYS[kind](run);
      if (key !== null) insertInTime(getOrAdd(groups, key, newList<Run>), run);
    }
  }
}
