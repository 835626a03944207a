export type Severity = 'error' | 'warning';

/** Every integrity check: its usual severity, and a title in plain words. docs/checks.md says when each is raised. */
export const CHECKS = {
  artifact_root_missing: ['error', 'The evidence does not exist'],
  audit_ledgers_missing: ['error', 'There is no ledger'],
  evidence_path_outside_root: ['error', 'A link leaves the evidence folder'],
  file_unreadable: ['error', 'A file cannot be read'],
  ledger_empty: ['error', 'A ledger is empty'],
  ledger_rewritten: ['error', 'Recorded bytes were changed'],
  ledger_copy: ['warning', 'A ledger has a conflicted copy'],
  bundle_mismatch: ['error', 'The bundle differs from its manifest'],

  malformed_json: ['error', 'A line is not valid JSON'],
  record_not_object: ['error', 'A line is not a record'],
  line_incomplete: ['warning', 'A file ends mid-record'],
  line_too_long: ['error', 'A line is too long to read'],
  unsupported_schema: ['error', 'A record has an unknown schema version'],
  run_id_missing: ['error', 'A record names no run'],
  event_unknown: ['error', 'A record has an unknown event'],
  timestamp_invalid: ['error', 'A record has no valid time'],

  run_missing: ['error', 'A run is in no ledger'],
  started_event_count: ['error', 'A run does not have exactly one start'],
  terminal_event_count: ['error', 'A run has several endings'],
  terminal_event_missing: ['warning', 'A run has no ending'],
  time_inconsistent: ['warning', 'The times of a run disagree'],

  security_decision_invalid: ['error', 'A decision is neither a block nor a warning'],
  security_execution_inconsistent: ['error', 'A decision contradicts itself'],
  security_event_id_missing: ['error', 'A decision has no id'],
  security_event_id_duplicate: ['error', 'Two decisions share an id'],
  blocked_security_link_missing: ['error', 'A blocked run names no decision'],
  blocked_execution_inconsistent: ['error', 'A blocked run is not marked as not executed'],
  security_link_missing: ['error', 'A named decision does not exist'],
  security_run_mismatch: ['error', 'A named decision belongs to another run'],
  security_tool_mismatch: ['error', 'A named decision belongs to another tool'],
  blocked_decision_mismatch: ['error', 'A blocked run has no blocking decision'],
  security_event_unlinked: ['warning', 'A run does not name its decision'],

  snapshot_hash_invalid: ['error', 'A snapshot has no valid hash'],
  snapshot_object_missing: ['error', 'The saved code is missing'],
  snapshot_hash_mismatch: ['error', 'The saved code was altered'],
  snapshot_metadata_duplicate: ['error', 'A run has several snapshot records'],
  snapshot_artifact_mismatch: ['error', 'The records of a snapshot disagree'],
  executed_snapshot_missing: ['error', 'A run that reached Stata has no snapshot record'],

  log_missing: ['warning', 'A log is gone'],
  log_overwritten: ['warning', 'A log was overwritten'],
} as const satisfies Record<string, readonly [Severity, string]>;

export type CheckCode = keyof typeof CHECKS;

/** Something wrong, before it is tied to a file and a line. */
export interface Problem {
  readonly code: CheckCode;
  readonly severity: Severity;
  readonly message: string;
}

export const NO_PROBLEMS: readonly never[] = [];

export function problem(code: CheckCode, message: string, severity: Severity = CHECKS[code][0]): Problem {
  return { code, severity, message };
}
