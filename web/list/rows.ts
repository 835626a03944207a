import type { RunSummary } from '../../shared/api/runs.ts';
import type { HeldList } from '../data/held-list.ts';

export interface Row {
  readonly run: RunSummary;
}

export function rowsOf(pages: HeldList['pages']): Row[] {
  return pages.flat().map((run) => ({ run }));
}
