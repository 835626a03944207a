import type { Related, RunLog, RunView } from '../../../shared/api/run-view.ts';
import { asBoolean } from '../../../shared/base/json.ts';
import { isoTimeOrNull } from '../../../shared/base/time.ts';
import { noticeSentence } from '../../../shared/labels/notices.ts';
import { message } from '../../../shared/messages/message.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import type { Surroundings } from '../../../shared/model/format.ts';
import { stopOf } from '../../../shared/model/outcome.ts';
import type { Run } from '../../../shared/model/run.ts';
import { type RunLine, recordsOfKind } from '../../../shared/model/run-records.ts';
import type { PlacedIssue } from '../integrity/placed-issue.ts';
import { summarize } from '../summary.ts';
import { noticeViews } from '../work.ts';
import { explainDecision } from './decisions.ts';
import { buildLifecycle, watchdogReports } from './lifecycle.ts';
import { buildSpans } from './spans.ts';

/** Everything about a run that had to be read from disk or looked up among other runs. */
export interface RunEvidence {
  readonly lines: readonly RunLine[];
  /** Decisions that its ending names although they belong to another run. */
  readonly foreignDecisions: readonly RunLine[];
  readonly issues: readonly Omit<PlacedIssue, 'runs'>[];
  readonly log: RunLog | null;
  /** Without it, the opening sentence names none of the run's files. */
  readonly work: RunView['work'];
  readonly isMisencoded: boolean;
  readonly related: Related;
  readonly surroundings: Omit<Surroundings, 'hasSteps'>;
}

export function buildRunView(run: Run, evidence: RunEvidence, say: Say, quotesLog: boolean): RunView {
  const { lines } = evidence;
  const joined = [...lines, ...evidence.foreignDecisions];
  const end = recordsOfKind(lines, 'end')[0]?.record;
  const call = recordsOfKind(lines, 'call')[0]?.record;
  const snapshot = recordsOfKind(lines, 'snapshot')[0]?.record;
  const spans = buildSpans(run, lines);
  const options = { quotesLog, isMisencoded: evidence.isMisencoded };
  const [first, second] = [run.format.sentence(run, options), noticeSentence(run, evidence.work !== null)];
  const notes = run.format.notes(run, {
    ...evidence.surroundings,
    hasSteps: spans.some((span) => span.basis !== 'ledger'),
  });
  // Spreading an object into a literal this large takes V8 longer than all the rest of the view.
  return Object.assign(
    summarize(run),
    {
      sentence: say(second ? message('sentence.then', { first, second }) : first),
      reasons: run.format.reasons(run).map((reason) => say(reason)),
      ended_at: isoTimeOrNull((end ?? call)?.time ?? null),
      interface: null,
      protocol_version: null,
      request_id: null,
      input: null,
      output: null,
      error: null,
      artifacts: null,
      vtcode: null,
      snapshot: snapshot
        ? { sha256: snapshot.sha256, size_bytes: snapshot.sizeBytes, reused: asBoolean(snapshot.fields.reused) }
        : null,
      stop: stopOf(run),
      log: evidence.log,
      work: evidence.work,
      notice_details: noticeViews(run, say),
      decisions: recordsOfKind(joined, 'decision').map((decision) => explainDecision(decision, run, say)),
      lifecycle: buildLifecycle(run, lines, spans, say),
      spans,
      watchdog: watchdogReports(lines),
      limitations: [
        ...evidence.issues,
        ...notes.map((note) => ({ severity: 'note' as const, ...note, file: null, line: null })),
      ].map(({ severity, code, message, file, line }) => ({ severity, code, message: say(message), file, line })),
      related: evidence.related,
      records: joined.map(({ file, line, text, records }) => ({
        file,
        line,
        kind: records[0]?.kind ?? 'unread',
        text,
      })),
    },
    run.format.recorded(lines),
  );
}
