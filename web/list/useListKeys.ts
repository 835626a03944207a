import { useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { navigate } from 'wouter/use-browser-location';
import type { RunSummary } from '../../shared/api/runs.ts';
import { isProblem } from '../../shared/model/outcome.ts';
import { isSameRun, runHref, useOpenRun, useParam } from '../data/address.ts';
import type { RunRef } from '../data/queries.ts';
import type { HeldList } from './useHeldList.ts';

/**
 * Moves through the list. While a run is open, moving opens the next one in its place.
 * Gives the index of the run that was last open or moved to, or -1.
 */
export function useListKeys(list: HeldList, onMove: () => void): number {
  const open = useOpenRun();
  const tab = useParam('tab');
  const [marked, setMarked] = useState<RunRef | null>(open);
  if (open && !isSameRun(marked, open)) setMarked(open);
  const index = list.runs.findIndex((run) => isSameRun(marked, run));

  const moveTo = (run: RunSummary | undefined): void => {
    if (!run) return;
    setMarked(run);
    onMove();
    if (open) navigate(runHref(run, { tab }), { replace: true });
  };
  const moveToNext = async (isWanted: (run: RunSummary) => boolean): Promise<void> => {
    let searched = index + 1;
    for (let runs: HeldList['runs'] | null = list.runs; runs && runs.length >= searched; runs = await list.loadMore()) {
      const found = runs.slice(searched).find(isWanted);
      if (found) return moveTo(found);
      if (runs !== list.runs && runs.length === searched) return;
      searched = runs.length;
    }
  };

  useHotkeys('j', () => moveToNext(() => true));
  useHotkeys('n', () => moveToNext(isProblem));
  useHotkeys('k', () => moveTo(list.runs[Math.max(0, index - 1)]));
  useHotkeys('escape', () => open && onMove());
  return index;
}
