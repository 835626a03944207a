import { useCallback, useMemo, useState } from 'react';
import { isSameRun, keyOf } from '../data/address.ts';
import type { HeldList } from '../data/held-list.ts';
import type { Place } from './place.ts';
import { type Row, rowsOf } from './rows.ts';
import type { Cursor } from './useCursor.ts';

export interface Rows {
  readonly rows: readonly Row[];
  rowsIn(pages: HeldList['pages']): Row[];
  setUnfolded(row: Row | undefined, isUnfolded: boolean): void;
}

/** The rows of the list. The cursor's row is never hidden in a fold. */
export function useRows(pages: HeldList['pages'], place: Place, { run: marked, moveTo }: Cursor): Rows {
  const [unfolded, setKeys] = useState(place.unfolded);
  const rowsIn = useCallback(
    (some: HeldList['pages']) =>
      rowsOf(some, (run, reads) => unfolded.has(keyOf(run)) || reads.some((read) => isSameRun(marked, read))),
    [unfolded, marked],
  );
  const rows = useMemo(() => rowsIn(pages), [rowsIn, pages]);
  const setUnfolded = (row: Row | undefined, isUnfolded: boolean): void => {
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
