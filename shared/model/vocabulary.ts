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

/** The producer's steps that mean something here. A call waits its turn within `queue`, and Stata runs within `stata`. */
export const STEP_ROLES = ['first', 'queue', 'snapshot', 'stata'] as const;
export type StepRole = (typeof STEP_ROLES)[number];

/** A tool's server records each step of a call as it goes. An agent records a whole call, in a session, once it is over. */
export const RECORDERS = ['server', 'agent'] as const;
export type Recorder = (typeof RECORDERS)[number];

export type LogFormat = 'text' | 'smcl';
