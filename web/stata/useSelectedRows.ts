import { useEffect, useState } from 'react';

type RowRange = readonly [first: number, last: number];

/** The rows of a listing that the selection touches. A row that left the page would drop out of the selection too. */
export function useSelectedRows(listingId: string): RowRange | null {
  const [rows, setRows] = useState<RowRange | null>(null);
  useEffect(() => {
    const rowOf = (node: Node | null | undefined): number | null => {
      const row = (node instanceof Element ? node : node?.parentElement)?.closest<HTMLElement>('[data-row]');
      return row && document.getElementById(listingId)?.contains(row) ? Number(row.dataset.row) : null;
    };
    const follow = (): void => {
      const [anchor, focus] = [rowOf(getSelection()?.anchorNode), rowOf(getSelection()?.focusNode)];
      // While the pointer is dragged past the edge, the selection's end lies outside every row.
      setRows((before) => {
        if (anchor === null) return null;
        if (focus === null) return before;
        const [first, last] = [Math.min(anchor, focus), Math.max(anchor, focus)];
        return before?.[0] === first && before[1] === last ? before : [first, last];
      });
    };
    document.addEventListener('selectionchange', follow);
    return () => document.removeEventListener('selectionchange', follow);
  }, [listingId]);
  return rows;
}
