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

export const FORMATS = ['statamcp', 'vtcode'] as const;
export type Format = (typeof FORMATS)[number];

/** The families of evidence files. Each has one record adapter. */
export const STREAMS = ['ledger', 'snapshots', 'checkpoints', 'traces', 'vtcode'] as const;
export type Stream = (typeof STREAMS)[number];

export function isDebugStream(stream: Stream): stream is 'checkpoints' | 'traces' {
  return stream === 'checkpoints' || stream === 'traces';
}

/** Durable files are only ever appended to. The others rotate, and may lose their oldest records. */
export function isDurableStream(stream: Stream): boolean {
  return stream === 'ledger' || stream === 'snapshots';
}
