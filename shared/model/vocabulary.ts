/** What the ledger recorded, or for a run with no ending, whether it still shows a sign of life. */
export const STATUSES = [
  'running',
  'completed',
  'failed',
  'blocked',
  'timeout',
  'interrupted',
  'cancelled',
  'incomplete',
] as const;
export type Status = (typeof STATUSES)[number];

/** What the rest of the evidence shows. It stands beside the status, never in its place. */
export const OUTCOMES = ['ok', 'stata_error', 'timed_out', 'crashed', 'not_started', 'step_failed', 'unknown'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Status and outcome taken together: one colour in a chart, one icon in a list. */
export const RESULTS = ['ok', 'completed', 'running', 'unclear', 'blocked', 'failed'] as const;
export type Result = (typeof RESULTS)[number];

/** How a security decision stands against the rest of its run's records. */
export const EFFECTS = ['prevented', 'warned', 'inconsistent'] as const;
export type Effect = (typeof EFFECTS)[number];

export const SORTS = ['newest', 'oldest', 'longest'] as const;
export type Sort = (typeof SORTS)[number];

/** What a call works on, whatever its tool is called. */
export const CALL_KINDS = ['do_file', 'data_file', 'log', 'other'] as const;
export type CallKind = (typeof CALL_KINDS)[number];

export type LogFormat = 'text' | 'smcl';
