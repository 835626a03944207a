import { shownIn } from './log-verdict.ts';
import type { Run } from './run.ts';

/** What a run did that its outcome does not show. The gravest comes first. */
export const NOTICES = [
  'overwrote_input',
  'results_changed',
  'error_ignored',
  'not_converged',
  'wrote_outside_project',
  'exited_early',
] as const;
export type NoticeCode = (typeof NOTICES)[number];

/** An earlier attempt with the same code printed other numbers. */
export interface ChangedResults {
  readonly earlierId: string;
  /** The inputs that were written in between, each with the last run to do so. */
  readonly rewritten: readonly { readonly path: string; readonly byId: string }[];
}

const HOLDS: Record<NoticeCode, (run: Run) => boolean> = {
  overwrote_input: (run) => run.overwrote !== null,
  results_changed: (run) => run.changedResults !== null,
  error_ignored: ignoredAnError,
  not_converged: ({ work }) => work !== null && work.notConverged !== null,
  wrote_outside_project: ({ work }) => work?.wrote.some((use) => use.outside_project) ?? false,
  exited_early: (run) => shownIn(run.log)?.earlyExit !== undefined,
};

export function noticesOf(run: Run): NoticeCode[] {
  return run.work === null ? [] : NOTICES.filter((code) => HOLDS[code](run));
}

export function ignoredAnError(run: Run): boolean {
  return shownIn(run.log)?.ignored !== undefined;
}
