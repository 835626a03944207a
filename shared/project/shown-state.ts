import type { ProjectFile } from '../api/files.ts';
import { groupBy } from '../base/collections.ts';

/** The states as a reader sees them, the most pressing first. */
export const SHOWN_STATES = [
  'failing',
  'edited',
  'stale',
  'left_over',
  'running',
  'unknown',
  'never_run',
  'current',
  'input',
  'gone',
] as const;
export type ShownState = (typeof SHOWN_STATES)[number];

/** Raw data is shown as `input`, not `unknown`, and a table that its do-file no longer writes as `left_over`. */
export function shownState({ state, kind, left_over }: Pick<ProjectFile, 'state' | 'kind' | 'left_over'>): ShownState {
  if (state === 'unknown' && kind !== 'do_file') return 'input';
  return state === 'current' && left_over ? 'left_over' : state;
}

/** Project by project, in the order in which to run them. */
export function toRunAgain(files: readonly ProjectFile[]): ProjectFile[] {
  const byProject = groupBy(files, ({ project, run_order }) => (run_order === null ? null : project));
  return [...byProject.values()].flatMap((due) => due.sort((a, b) => (a.run_order ?? 0) - (b.run_order ?? 0)));
}
