import type { LogVerdict } from '../stata/log-verdict.ts';
import type { CallFacts, Client, DebugRecord, DecisionRecord, EndRecord } from './records.ts';
import type { Format, Outcome, Result, Status } from './vocabulary.ts';

/** A number that the index can turn back into a file, a line and a byte range. */
export type RecordRef = number;
export const NO_RECORD: RecordRef = -1;

/** What a call was aimed at. Runs that gave the same text share one object. */
export interface Source {
  readonly reference: string;
  /** The same, relative to the project when it lies inside it. */
  path: string;
}

export interface Decision extends Omit<DecisionRecord, 'fields'> {
  readonly ref: RecordRef;
}

interface DebugNote {
  readonly record: DebugRecord;
  readonly ref: RecordRef;
}

/** A start, ending or snapshot record that came on top of the one a run should have. */
export interface ExtraRecord {
  readonly kind: 'start' | 'end' | 'snapshot';
  readonly ref: RecordRef;
}

/**
 * All that stays in memory for one run: enough to list, search and check it. The rest is read from disk on demand.
 * It is flat, and lists are null until needed, because there may be a million of them.
 */
export interface Run {
  readonly id: string;
  readonly project: string;
  tool: string;
  status: Status;
  outcome: Outcome | null;
  result: Result;
  /** Zero when no record gives a usable time. */
  startedAt: number;
  durationMs: number | null;
  source: Source | null;
  client: Client | null;
  error: EndRecord['error'];
  /** What its log shows; null until the log has been looked at. */
  log: LogVerdict | null;
  /** The log's size and time when it was looked at, folded into one number. */
  logStamp: number;
  decisions: Decision[] | null;
  /** Set for VT Code rows, and only for them. */
  call: CallFacts | null;

  start: RecordRef;
  standalone: boolean;
  timeoutSeconds: number | null;
  replacesLog: boolean;
  logName: string | null;

  end: RecordRef;
  endsBeforeStart: boolean;
  executed: boolean | null;
  decisionIds: readonly string[] | null;
  hasArtifacts: boolean;
  hasLogArtifact: boolean;
  artifactSha256: string | null;

  snapshot: RecordRef;
  snapshotSha256: string | null;
  snapshotBytes: number | null;

  extraRecords: ExtraRecord[] | null;
  /** Every debug record while the run has no ending; afterwards, only its failed steps. */
  debug: DebugNote[] | null;
  processId: number | null;
  /** The newest of its records, from which the index chains back through the others. */
  lastRecord: RecordRef;
}

export function newRun(id: string, project: string): Run {
  return {
    id,
    project,
    tool: '',
    status: 'incomplete',
    outcome: null,
    result: 'unclear',
    startedAt: 0,
    durationMs: null,
    source: null,
    client: null,
    error: null,
    log: null,
    logStamp: 0,
    decisions: null,
    call: null,
    start: NO_RECORD,
    standalone: false,
    timeoutSeconds: null,
    replacesLog: true,
    logName: null,
    end: NO_RECORD,
    endsBeforeStart: false,
    executed: null,
    decisionIds: null,
    hasArtifacts: false,
    hasLogArtifact: false,
    artifactSha256: null,
    snapshot: NO_RECORD,
    snapshotSha256: null,
    snapshotBytes: null,
    extraRecords: null,
    debug: null,
    processId: null,
    lastRecord: NO_RECORD,
  };
}

/** A run that only other files name is an integrity issue, not a row in the list. */
export function isListed(run: Run): boolean {
  return run.start !== NO_RECORD || run.end !== NO_RECORD;
}

export function hasEnded(run: Run): boolean {
  return run.end !== NO_RECORD;
}

export function formatOf(run: Run): Format {
  return run.call ? 'vtcode' : 'statamcp';
}

export function isStataDo(run: Run): boolean {
  return run.tool === 'stata_do' && run.call === null;
}

export function tookSnapshot(run: Run): boolean {
  return run.snapshot !== NO_RECORD || run.artifactSha256 !== null;
}

/** The hash of the code that Stata was given. */
export function ranSha256(run: Run): string | null {
  return run.snapshotSha256 ?? run.artifactSha256;
}

/** The hash of the code that ran or, for a call that never got that far, of the code that the guard read. */
export function codeSha256(run: Run): string | null {
  return ranSha256(run) ?? run.decisions?.find((decision) => decision.sha256)?.sha256 ?? null;
}

export function ranUnguarded(run: Run): boolean {
  return run.decisions?.some((decision) => decision.riskType === 'guard_disabled') ?? false;
}
