import { useCallback, useMemo, useState } from 'react';
import { isSameRun, keyOf } from '../data/address.ts';
import type { HeldList } from '../data/held-list.ts';
import type { ListPlace } from './place.ts';
import { type ListRow, rowsOf } from './rows.ts';
import type { ListCursor } from './useCursor.ts';

export interface ListRows {
  readonly rows: readonly ListRow[];
  rowsIn(pages: HeldList['pages']): ListRow[];
  setUnfolded(row: ListRow | undefined, isUnfolded: boolean): void;
}

/** The rows of the list. The cursor's row is never hidden in a fold. */
export function useRows(pages: HeldList['pages'], place: ListPlace, { run: marked, moveTo }: ListCursor): ListRows {
  const [unfolded, setKeys] = useState(place.unfolded);
  const rowsIn = useCallback(
    (some: HeldList['pages']) =>
      rowsOf(some, (run, reads) => unfolded.has(keyOf(run)) || reads.some((read) => isSameRun(marked, read))),
    [unfolded, marked],
  );
  const rows = useMemo(() => rowsIn(pages), [rowsIn, pages]);
  const setUnfolded = (row: ListRow | undefined, isUnfolded: boolean): void => {
    const run = row?.parent ?? row?.run;
    if (!run) return;
    const keys = new Set(unfolded);
    if (isUnfolded) keys.add(keyOf(run));
    else keys.delete(keyOf(run));
    place.unfolded = keys;
    setKeys(keys);
    if (!isUnfolded && rows.some((other) => other.parent === run && isSameRun(marked, other.run))) moveTo(run);
  };
  return { rows, rowsIn, setUnfolded };
}
