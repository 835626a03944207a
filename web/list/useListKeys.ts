import { useHotkeys } from 'react-hotkeys-hook';
import type { RunSummary } from '../../shared/api/runs.ts';
import { isProblem } from '../../shared/model/outcome.ts';
import type { ListRow } from './rows.ts';

interface KeyedList {
  readonly rows: readonly ListRow[];
  /** The cursor's row, or -1. */
  readonly index: number;
  moveTo(run: RunSummary | undefined): void;
  setUnfolded(row: ListRow | undefined, isUnfolded: boolean): void;
  moreRows(): Promise<readonly ListRow[] | null>;
  goToTop(): void;
}

const isOutsideRows = ({ target }: KeyboardEvent): boolean =>
  !(target instanceof Element && target.closest('a.run-row'));
const ON_A_ROW = { ignoreEventWhen: isOutsideRows, preventDefault: true };

export function useListKeys({ rows, index, moveTo, setUnfolded, moreRows, goToTop }: KeyedList): void {
  const moveToNext = async (isWanted: (run: RunSummary) => boolean): Promise<void> => {
    for (let known: readonly ListRow[] | null = rows; known; known = await moreRows()) {
      const found = known.find(({ run }, at) => at > index && isWanted(run));
      if (found) return moveTo(found.run);
    }
  };
  const down = (): Promise<void> => moveToNext(() => true);
  const up = (): void => (index > 0 ? moveTo(rows[index - 1]?.run) : goToTop());

  useHotkeys('j', down);
  useHotkeys('k', up);
  useHotkeys('down', down, ON_A_ROW);
  useHotkeys('up', up, ON_A_ROW);
  useHotkeys('right', () => setUnfolded(rows[index], true), ON_A_ROW);
  useHotkeys('left', () => setUnfolded(rows[index], false), ON_A_ROW);
  useHotkeys('n', () => moveToNext(isProblem));
  useHotkeys('g', goToTop);
}
