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
