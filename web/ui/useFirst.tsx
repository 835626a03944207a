import { type ReactNode, use, useState } from 'react';
import { DrawsEveryRow } from './Rows.tsx';
import { say } from './say.ts';

/** Hiding fewer rows than this saves no room. */
const LEAST_HIDDEN = 3;

/** The first items of a long list, and a button for the rest. */
export function useFirst<T>(items: readonly T[], count: number): [shown: readonly T[], more: ReactNode] {
  const [isWhole, setWhole] = useState(false);
  if (use(DrawsEveryRow) || items.length < count + LEAST_HIDDEN) return [items, null];
  const more = (
    <button type="button" className="button quiet more" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
      {isWhole ? say('summary.showFewer') : say('summary.showMore', { count: items.length - count })}
    </button>
  );
  return [isWhole ? items : items.slice(0, count), more];
}
