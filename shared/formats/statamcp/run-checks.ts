import { isoTime, leadingTime, SECOND } from '../../base/time.ts';
import type { CheckContext, RunProblem } from '../../model/format.ts';
import { type CheckCode, NO_PROBLEMS, problem } from '../../model/issue.ts';
import { type Decision, hasEnded, isListed, NO_RECORD, type RecordRef, type Run } from '../../model/run.ts';
import { quoted } from '../../text/format.ts';

type Report = (code: CheckCode, ref: RecordRef, message: string) => void;

/** A run id holds its start to the microsecond, but only its whole second is compared. */
const CLOCK_TOLERANCE = 2 * SECOND;

const EXTRA_RECORDS = {
  start: ['started_event_count', 'This is a second start for the run. Only the first is used.'],
  end: ['terminal_event_count', 'This is a second ending for the run. Only the first is used.'],
  snapshot: ['snapshot_metadata_duplicate', 'This is a second snapshot record for the run. Only the first is used.'],
} as const;

/** What can be found wrong by holding a run's records against each other, and against its snapshot and log. */
export function checkRun(run: Run, context: CheckContext): readonly RunProblem[] {
  const problems: RunProblem[] = [];
  const report: Report = (code, ref, message) => problems.push({ ...problem(code, message), ref });
  if (isListed(run)) {
    checkLifecycle(run, report);
    if (hasEnded(run)) checkLinks(run, context, report);
    checkLog(run, report);
  } else if (!context.mayBeInUnreadRecord(run)) {
    const ref = run.snapshot !== NO_RECORD ? run.snapshot : (run.decisions?.[0]?.ref ?? run.debug?.[0]?.ref);
    if (ref !== undefined)
      report('run_missing', ref, 'This record names a run that no ledger has. Lines may have been removed.');
  }
  for (const { kind, ref } of run.extraRecords ?? NO_PROBLEMS)
    report(EXTRA_RECORDS[kind][0], ref, EXTRA_RECORDS[kind][1]);
  for (const { id, ref } of run.decisions ?? NO_PROBLEMS) {
    if (id !== null && context.decisionsWithId(id)[0]?.ref !== ref) {
      report('security_event_id_duplicate', ref, `An earlier decision already has the id ${quoted(id)}.`);
    }
  }
  checkSnapshot(run, context, report);
  return problems;
}

function checkLifecycle(run: Run, report: Report): void {
  if (run.start === NO_RECORD) {
    report('started_event_count', run.end, 'This ending has no start, so what was requested is not known.');
    return;
  }
  if (run.status === 'incomplete') {
    const message =
      'No ending was recorded and there is no sign of life. That proves neither that it ran nor that it did not.';
    report('terminal_event_missing', run.start, message);
  }
  if (run.endsBeforeStart) report('time_inconsistent', run.end, 'The ending is stamped earlier than the start.');
  const timeInId = leadingTime(run.id);
  if (timeInId !== null && Math.abs(run.startedAt - timeInId) >= CLOCK_TOLERANCE) {
    report(
      'time_inconsistent',
      run.start,
      `The start is stamped ${isoTime(run.startedAt)}, which is not the time in its run id.`,
    );
  }
}

function checkLinks(run: Run, context: CheckContext, report: Report): void {
  if (run.status !== 'blocked' && run.decisions === null && !run.decisionIds?.length) return;
  const ids = new Set(run.decisionIds);
  const named: Decision[] = [];
  for (const id of ids) {
    const candidates = context.decisionsWithId(id);
    const decision = candidates.find((candidate) => candidate.runId === run.id) ?? candidates[0];
    if (decision === undefined) {
      report(
        'security_link_missing',
        run.end,
        `It names the decision ${quoted(id)}, which the security ledger does not have.`,
      );
      continue;
    }
    named.push(decision);
    if (decision.runId !== run.id) {
      report(
        'security_run_mismatch',
        run.end,
        `It names the decision ${quoted(id)}, made for the run ${quoted(decision.runId)}.`,
      );
    }
    if (decision.tool !== run.tool) {
      report(
        'security_tool_mismatch',
        run.end,
        `It names the decision ${quoted(id)}, made for the tool ${quoted(decision.tool)}.`,
      );
    }
  }
  for (const { id, ref } of run.decisions ?? []) {
    if (id === null || !ids.has(id))
      report('security_event_unlinked', ref, 'The ending of its run does not name this decision.');
  }
  if (run.status !== 'blocked') return;
  if (run.executed !== false) {
    report('blocked_execution_inconsistent', run.end, 'It is recorded as blocked, but not with executed: false.');
  }
  if (ids.size === 0) {
    report('blocked_security_link_missing', run.end, 'It is recorded as blocked, but names no security decision.');
  } else if (named.length > 0 && !named.some(({ decision }) => decision === 'blocked')) {
    report(
      'blocked_decision_mismatch',
      run.end,
      'It is recorded as blocked, but none of the decisions it names is a block.',
    );
  }
}

function checkSnapshot(run: Run, context: CheckContext, report: Report): void {
  if (run.snapshot === NO_RECORD && run.hasArtifacts) {
    report(
      'executed_snapshot_missing',
      run.end,
      'Its ending names a snapshot or a log, but no snapshot record names the run.',
    );
  }
  const sha256 = run.snapshotSha256;
  if (sha256 === null) return;
  if (run.artifactSha256 !== null && run.artifactSha256 !== sha256 && run.artifactSha256.toLowerCase() !== sha256) {
    report(
      'snapshot_artifact_mismatch',
      run.end,
      'Its ending and its snapshot record give different hashes for the code.',
    );
  }
  const object = context.snapshotObject(sha256);
  if (object.state === 'verified' && object.bytes === run.snapshotBytes) return;
  const name = `snapshot/objects/${sha256}.do`;
  if (object.state === 'missing') {
    report('snapshot_object_missing', run.snapshot, `The saved copy of the code, ${name}, is not there.`);
  } else if (object.state === 'refused') {
    report(object.problem.code, run.snapshot, `${name}: ${object.problem.message}`);
  } else if (object.state === 'altered') {
    report(
      'snapshot_hash_mismatch',
      run.snapshot,
      `${name} no longer has the hash that was recorded, so it is not what ran.`,
    );
  } else {
    const message = `The record gives a size of ${run.snapshotBytes ?? 'no'} bytes, but the saved code has ${object.bytes}.`;
    report('snapshot_artifact_mismatch', run.snapshot, message);
  }
}

function checkLog({ hasLogArtifact, log, logName, end }: Run, report: Report): void {
  if (!hasLogArtifact || log === null) return;
  if (log.state === 'missing') report('log_missing', end, `Its log, ${logName}.log, is no longer in stata-mcp-log.`);
  if (log.state === 'overwritten')
    report('log_overwritten', end, `Its log, ${logName}.log, now holds the output of another run.`);
  if (log.state === 'refused') report(log.problem.code, end, `stata-mcp-log/${logName}.log: ${log.problem.message}`);
}
