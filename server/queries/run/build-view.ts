import type { Limitation, Related, RunLog, RunView } from '../../../shared/api/run-view.ts';
import { asBoolean, asBoundedObject, asText, limitDepth } from '../../../shared/base/json.ts';
import { isoTimeOrNull } from '../../../shared/base/time.ts';
import { notesOn, type Surroundings } from '../../../shared/formats/statamcp/notes.ts';
import { outcomeReasons } from '../../../shared/formats/statamcp/reasons.ts';
import { openingSentence } from '../../../shared/formats/statamcp/sentence.ts';
import { stopOf } from '../../../shared/model/outcome.ts';
import type { Run } from '../../../shared/model/run.ts';
import { summarize } from '../summary.ts';
import { explainDecision } from './decisions.ts';
import { buildLifecycle, watchdogReports } from './lifecycle.ts';
import { type RunLine, recordsOfKind } from './run-records.ts';
import { buildSpans } from './spans.ts';

/** Everything about a run that had to be read from disk or looked up among other runs. */
export interface RunEvidence {
  readonly lines: readonly RunLine[];
  /** Decisions that its ending names although they belong to another run. */
  readonly foreignDecisions: readonly RunLine[];
  readonly issues: readonly Limitation[];
  readonly log: RunLog | null;
  readonly related: Related;
  readonly surroundings: Surroundings;
}

export function buildRunView(run: Run, evidence: RunEvidence): RunView {
  const { lines } = evidence;
  const joined = [...lines, ...evidence.foreignDecisions];
  const start = recordsOfKind(lines, 'start')[0]?.record.fields;
  const end = recordsOfKind(lines, 'end')[0]?.record;
  const call = recordsOfKind(lines, 'call')[0]?.record;
  const snapshot = recordsOfKind(lines, 'snapshot')[0]?.record;
  const spans = buildSpans(run, lines);
  // Spreading an object into a literal this large takes V8 longer than all the rest of the view.
  return Object.assign(summarize(run), {
    sentence: openingSentence(run),
    reasons: outcomeReasons(run),
    ended_at: isoTimeOrNull((end ?? call)?.time ?? null),
    interface: asText(start?.interface),
    protocol_version: asText(start?.protocol_version),
    request_id: asText(start?.request_id),
    input: limitDepth(start?.input ?? call?.fields.arguments_redacted ?? null),
    output: limitDepth(end?.fields.output ?? null),
    error: limitDepth(end?.fields.error ?? null),
    artifacts: limitDepth(end?.fields.artifacts ?? null),
    vtcode: asBoundedObject(call?.fields),
    snapshot: snapshot
      ? { sha256: snapshot.sha256, size_bytes: snapshot.sizeBytes, reused: asBoolean(snapshot.fields.reused) }
      : null,
    stop: stopOf(run),
    log: evidence.log,
    work: null,
    notice_details: [],
    decisions: recordsOfKind(joined, 'decision').map((decision) => explainDecision(decision, run)),
    lifecycle: buildLifecycle(run, lines, spans),
    spans,
    watchdog: watchdogReports(lines),
    limitations: [...evidence.issues, ...notesOn(run, spans, evidence.surroundings)],
    related: evidence.related,
    records: joined.map(({ file, line, text, records }) => ({ file, line, kind: records[0]?.kind ?? 'unread', text })),
  });
}
