import { type Message, message, type Param, shortened } from '../messages/message.ts';

export type Severity = 'error' | 'warning';

/** Every integrity check: its usual severity. Its title is the message `check.CODE`; docs/checks.md says when each is raised. */
export const CHECKS = {
  artifact_root_missing: 'error',
  audit_ledgers_missing: 'error',
  evidence_path_outside_root: 'error',
  file_unreadable: 'error',
  ledger_empty: 'error',
  ledger_rewritten: 'error',
  ledger_copy: 'warning',
  bundle_mismatch: 'error',

  malformed_json: 'error',
  record_not_object: 'error',
  line_incomplete: 'warning',
  line_too_long: 'error',
  unsupported_schema: 'error',
  run_id_missing: 'error',
  event_unknown: 'error',
  timestamp_invalid: 'error',

  run_missing: 'error',
  started_event_count: 'error',
  terminal_event_count: 'error',
  terminal_event_missing: 'warning',
  time_inconsistent: 'warning',

  security_decision_invalid: 'error',
  security_execution_inconsistent: 'error',
  security_event_id_missing: 'error',
  security_event_id_duplicate: 'error',
  blocked_security_link_missing: 'error',
  blocked_execution_inconsistent: 'error',
  security_link_missing: 'error',
  security_run_mismatch: 'error',
  security_tool_mismatch: 'error',
  blocked_decision_mismatch: 'error',
  security_event_unlinked: 'warning',

  snapshot_hash_invalid: 'error',
  snapshot_object_missing: 'error',
  snapshot_hash_mismatch: 'error',
  snapshot_metadata_duplicate: 'error',
  snapshot_artifact_mismatch: 'error',
  executed_snapshot_missing: 'error',

  log_missing: 'warning',
  log_overwritten: 'warning',
  log_edited: 'error',
} as const satisfies Record<string, Severity>;

export type CheckCode = keyof typeof CHECKS;

/** Something wrong, before it is tied to a file and a line. */
export interface Issue {
  readonly code: CheckCode;
  readonly severity: Severity;
  readonly message: Message;
}

export function issue(code: CheckCode, said: Message, severity: Severity = CHECKS[code]): Issue {
  return { code, severity, message: said };
}

/** A value from the evidence inside a message: shortened and in quotes, or a word for its absence. */
export function quote(value: string | null): Param {
  return value === null ? message('common.none') : message('common.quoted', { text: shortened(value) });
}
