import { useSyncExternalStore } from 'react';

export const ROW_HEIGHT = 34;
const BEYOND_VIEW = 12;

function onResize(notify: () => void): () => void {
  window.addEventListener('resize', notify);
  return () => window.removeEventListener('resize', notify);
}

/** The indexes to draw. Rows have one height, so the first page need not carry a library to measure them. */
export function useRowsInView(topRow: number, count: number): number[] {
  const mostInView = useSyncExternalStore(onResize, () => Math.ceil(window.innerHeight / ROW_HEIGHT));
  const first = Math.max(0, topRow - BEYOND_VIEW);
  const end = Math.min(count, topRow + mostInView + BEYOND_VIEW);
  return Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset);
}
