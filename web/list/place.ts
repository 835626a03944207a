import { isSameSelection } from '../data/held-list.ts';
import type { ListSelection, RunRef } from '../data/queries.ts';

/** Where the reader was in the list, for when they come back from another page. */
export interface ListPlace {
  readonly selection: ListSelection;
  scrollTop: number;
  cursor: RunRef | null;
  unfolded: ReadonlySet<string>;
}

let last: ListPlace | undefined;

export function placeIn(selection: ListSelection): ListPlace {
  if (!last || !isSameSelection(selection, last.selection))
    last = { selection, scrollTop: 0, cursor: null, unfolded: new Set() };
  return last;
}
