import { isSameSelection } from '../data/held-list.ts';
import type { RunRef, Selection } from '../data/queries.ts';

/** Where the reader was in the list, for when they come back from another page. */
export interface Place {
  readonly selection: Selection;
  scrollTop: number;
  cursor: RunRef | null;
  unfolded: ReadonlySet<string>;
}

let last: Place | undefined;

export function placeIn(selection: Selection): Place {
  if (!last || !isSameSelection(selection, last.selection))
    last = { selection, scrollTop: 0, cursor: null, unfolded: new Set() };
  return last;
}
