import { NONE } from '../../base/collections.ts';
import { isoTime, leadingTime, SECOND } from '../../base/time.ts';
import { type Message, message } from '../../messages/message.ts';
import type { CheckContext, RunIssue } from '../../model/format.ts';
import { type CheckCode, issue, quote } from '../../model/issue.ts';
import { shownIn } from '../../model/log-verdict.ts';
import { type Decision, hasEnded, isListed, NO_RECORD, type RecordRef, type Run } from '../../model/run.ts';
import { LAYOUT } from './layout.ts';

type Report = (code: CheckCode, ref: RecordRef, said: Message, more?: Pick<RunIssue, 'cause' | 'belongsIn'>) => void;

/** A run id holds its start to the microsecond, but only its whole second is compared. */
const CLOCK_TOLERANCE = 2 * SECOND;

const EXTRA_RECORDS = {
  start: 'started_event_count',
  end: 'terminal_event_count',
  snapshot: 'snapshot_metadata_duplicate',
} as const;

const LEDGER_GONE = issue('audit_ledgers_missing', message('issue.ledger.gone'));
const IN_SECURITY = belongingIn(
  `${LAYOUT.ledgers}/security.jsonl`,
  'audit_ledgers_missing',
  message('issue.security.gone'),
);
const IN_METADATA = belongingIn(
  `${LAYOUT.snapshots}/metadata.jsonl`,
  'executed_snapshot_missing',
  message('issue.metadata.gone'),
);
const IN_CODE = belongingIn(LAYOUT.code, 'snapshot_object_missing', message('issue.objects.gone'));

function belongingIn(file: string, code: CheckCode, ifGone: Message): Pick<RunIssue, 'belongsIn'> {
  return { belongsIn: { file, ifGone: issue(code, ifGone) } };
}

/** What can be found wrong by holding a run's records against each other, and against its snapshot and log. */
export function checkRun(run: Run, context: CheckContext): readonly RunIssue[] {
  const issues: RunIssue[] = [];
  const report: Report = (code, ref, said, more) => {
    const { severity } = issue(code, said);
    issues.push({ code, severity, message: said, ref, cause: more?.cause, belongsIn: more?.belongsIn });
  };
  if (isListed(run)) {
    checkLifecycle(run, report);
    if (hasEnded(run)) checkLinks(run, context, report);
    checkLog(run, context, report);
  } else if (!context.hasUnreadRecord(run)) {
    reportUnrecorded(run, report);
  }
  for (const { kind, ref, isInCopy } of run.extraRecords ?? NONE)
    report(EXTRA_RECORDS[kind], ref, message(`issue.extra.${isInCopy ? 'contradicts' : kind}`));
  for (const { id, ref } of run.decisions ?? NONE) {
    if (id !== null && context.decisionsWithId(id)[0]?.ref !== ref)
      report('security_event_id_duplicate', ref, message('issue.decision.namesake', { id: quote(id) }));
  }
  checkSnapshot(run, context, report);
  return issues;
}

function reportUnrecorded({ snapshot, decisions, debug }: Run, report: Report): void {
  const ref = snapshot !== NO_RECORD ? snapshot : (decisions?.[0]?.ref ?? debug?.[0]?.ref);
  if (ref === undefined) return;
  const named = [...(decisions ?? []), ...(debug ?? []).map(({ record }) => record)].find(({ tool }) => tool)?.tool;
  const tool = snapshot !== NO_RECORD ? 'stata_do' : named;
  const file = tool ? `${LAYOUT.ledgers}/${tool}.jsonl` : LAYOUT.ledgers;
  report('run_missing', ref, message('issue.run.unrecorded'), { belongsIn: { file, ifGone: LEDGER_GONE } });
}

function checkLifecycle(run: Run, report: Report): void {
  if (run.start === NO_RECORD) {
    report('started_event_count', run.end, message('issue.run.no_start'));
    return;
  }
  if (run.status === 'incomplete') report('terminal_event_missing', run.start, message('issue.run.no_ending'));
  if (run.endsBeforeStart) report('time_inconsistent', run.end, message('issue.run.ends_early'));
  const timeInId = leadingTime(run.id);
  if (timeInId !== null && Math.abs(run.startedAt - timeInId) >= CLOCK_TOLERANCE)
    report('time_inconsistent', run.start, message('issue.run.other_time', { time: isoTime(run.startedAt) }));
}

function checkLinks(run: Run, context: CheckContext, report: Report): void {
  if (run.status !== 'blocked' && run.decisions === null && run.decisionIds === null) return;
  const { end } = run;
  const ids = new Set(run.decisionIds);
  const named: Decision[] = [];
  for (const name of ids) {
    const id = quote(name);
    const candidates = context.decisionsWithId(name);
    const decision = candidates.find((candidate) => candidate.runId === run.id) ?? candidates[0];
    if (decision === undefined) {
      report('security_link_missing', end, message('issue.decision.absent', { id }), IN_SECURITY);
      continue;
    }
    named.push(decision);
    if (decision.runId !== run.id)
      report('security_run_mismatch', end, message('issue.decision.other_run', { id, run: quote(decision.runId) }));
    if (decision.tool !== run.tool)
      report('security_tool_mismatch', end, message('issue.decision.other_tool', { id, tool: quote(decision.tool) }));
  }
  for (const { id, ref } of run.decisions ?? []) {
    if (id === null || !ids.has(id)) report('security_event_unlinked', ref, message('issue.decision.unnamed'));
  }
  if (run.status !== 'blocked') return;
  if (run.executed !== false) report('blocked_execution_inconsistent', end, message('issue.block.executed'));
  if (ids.size === 0) report('blocked_security_link_missing', end, message('issue.block.no_decision'));
  else if (named.length > 0 && !named.some(({ decision }) => decision === 'blocked'))
    report('blocked_decision_mismatch', end, message('issue.block.no_block'));
}

function checkSnapshot(run: Run, context: CheckContext, report: Report): void {
  const { snapshot, snapshotSha256: sha256, artifactSha256 } = run;
  if (snapshot === NO_RECORD && run.hasArtifacts)
    report('executed_snapshot_missing', run.end, message('issue.code.unrecorded'), IN_METADATA);
  if (sha256 === null) return;
  if (artifactSha256 !== null && artifactSha256 !== sha256 && artifactSha256.toLowerCase() !== sha256)
    report('snapshot_artifact_mismatch', run.end, message('issue.code.two_hashes'));

  const object = context.snapshotObject(sha256);
  if (object.state === 'verified' && object.bytes === run.snapshotBytes) return;
  const file = `${LAYOUT.code}/${sha256}.do`;
  const inObject = { cause: file, ...IN_CODE };
  if (object.state === 'missing') {
    report('snapshot_object_missing', snapshot, message('issue.code.missing', { file }), inObject);
  } else if (object.state === 'refused') {
    report(object.issue.code, snapshot, message('issue.file.named', { file, cause: object.issue.message }), inObject);
  } else if (object.state === 'converted') {
    report('snapshot_hash_mismatch', snapshot, message('issue.code.line_ends'), { cause: object.state });
  } else if (object.state === 'altered') {
    const said = message(object.bytes === 0 ? 'issue.code.empty' : 'issue.code.altered', { file });
    report('snapshot_hash_mismatch', snapshot, said, { cause: file });
  } else {
    const sizes = { recorded: run.snapshotBytes ?? quote(null), found: object.bytes };
    report('snapshot_artifact_mismatch', snapshot, message('issue.code.other_size', sizes));
  }
}

function checkLog(run: Run, context: CheckContext, report: Report): void {
  const { hasLogArtifact } = run;
  const log = hasLogArtifact ? context.logOf(run) : run.log;
  if (log === null) return;
  const { logName, start, end } = run;
  const { seenEarlier, ownLog } = shownIn(log) ?? {};
  if (seenEarlier === 'edited') report('log_edited', end === NO_RECORD ? start : end, message('issue.log.edited'));
  if (!hasLogArtifact) return;
  const state = seenEarlier ?? log.state;
  if (state === 'missing' || state === 'empty') {
    const file = `${logName}.log`;
    report('log_missing', end, message(`issue.log.${state}`, { file }), { cause: file });
  } else if (state === 'overwritten' || state === 'foreign' || state === 'binary') {
    const file = ownLog ?? `${logName}.log`;
    report('log_overwritten', end, message(`issue.log.${state}`, { file }), { cause: `${state} ${file}` });
  } else if (log.state === 'refused') {
    const file = `${logName}.log`;
    report(log.issue.code, end, message('issue.file.named', { file, cause: log.issue.message }), {
      cause: file,
    });
  }
}
