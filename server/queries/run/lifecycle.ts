import type { Moment, Span, WatchdogReport } from '../../../shared/api/run-view.ts';
import { asAmount, asArray, asText, isObject } from '../../../shared/base/json.ts';
import { SECOND } from '../../../shared/base/time.ts';
import { duration } from '../../../shared/labels/durations.ts';
import { riskLabel } from '../../../shared/labels/security.ts';
import { stepLabel } from '../../../shared/labels/steps.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import type { EvidenceRecord, LinePlace, Placed } from '../../../shared/model/records.ts';
import type { Run } from '../../../shared/model/run.ts';
import { type RunLine, recordsOfKind } from '../../../shared/model/run-records.ts';
import type { Status } from '../../../shared/model/vocabulary.ts';
import { roundToMicroseconds } from './spans.ts';

/** What every file says about a run, in order of time. Of the steps, only the innermost ones: the waterfall has all. */
export function buildLifecycle(run: Run, lines: readonly RunLine[], spans: readonly Span[], say: Say): Moment[] {
  const offsetOf = ({ record }: Placed<EvidenceRecord>): number | null =>
    record.time === null ? null : roundToMicroseconds(record.time - run.startedAt);
  const moment = (
    at: LinePlace,
    kind: Moment['kind'],
    title: string,
    offset: number | null,
    state: Moment['state'] = 'done',
  ): Moment => ({
    file: at.file,
    line: at.line,
    kind,
    title,
    offset_ms: offset,
    duration_ms: null,
    state,
  });
  const ending = (placed: Placed<EvidenceRecord>, status: Status): Moment =>
    moment(placed, 'end', say(`recorded.${status}`), offsetOf(placed), stateOf(status));

  // A snapshot record is stamped with the start of its run, so its place in the order comes from the step that made it.
  const snapshotAt = spans.find((span) => span.role === 'snapshot')?.start_ms ?? null;
  const between = [
    ...stepMoments(spans, say),
    ...recordsOfKind(lines, 'snapshot').map((placed) => moment(placed, 'snapshot', say('moment.snapshot'), snapshotAt)),
    ...recordsOfKind(lines, 'decision').map((placed) => {
      const blocked = placed.record.decision === 'blocked';
      const title = say(blocked ? 'moment.blocked' : 'moment.warned', { risk: riskLabel(placed.record.riskType) });
      return moment(placed, 'decision', title, offsetOf(placed), blocked ? 'blocked' : 'warned');
    }),
    ...slowCheckpoints(lines).map((placed) => {
      const delay = asAmount(placed.record.fields.delay_seconds);
      const title = delay === null ? say('moment.slow') : say('moment.slow_after', { time: duration(delay * SECOND) });
      return moment(placed, 'watchdog', title, offsetOf(placed), 'warned');
    }),
  ];
  return [
    ...recordsOfKind(lines, 'start').map((placed) => moment(placed, 'start', say('moment.start'), offsetOf(placed))),
    ...between.sort((a, b) => (a.offset_ms ?? 0) - (b.offset_ms ?? 0)),
    ...recordsOfKind(lines, 'end').map((placed) => ending(placed, placed.record.status)),
    ...recordsOfKind(lines, 'call').flatMap((placed) =>
      placed.record.status ? ending(placed, placed.record.status) : [],
    ),
  ];
}

function stateOf(status: Status): Moment['state'] {
  if (status === 'completed') return 'done';
  if (status === 'blocked') return 'blocked';
  return status === 'failed' || status === 'timeout' ? 'failed' : 'warned';
}

function stepMoments(spans: readonly Span[], say: Say): Moment[] {
  const parents = new Set(spans.map((span) => span.parent_span_id));
  return spans.flatMap(({ file, line, ...span }) => {
    if (file === null || line === null || span.parent_span_id === null || parents.has(span.span_id)) return [];
    const state = span.failed ? 'failed' : span.duration_ms === null ? 'open' : 'done';
    return {
      file,
      line,
      kind: 'step',
      title: say(stepLabel(span.name)),
      offset_ms: span.start_ms,
      duration_ms: span.duration_ms,
      state,
    };
  });
}

function slowCheckpoints(lines: readonly RunLine[]): Placed<EvidenceRecord>[] {
  return recordsOfKind(lines, 'checkpoint').filter(({ record }) => record.event === 'slow');
}

export function watchdogReports(lines: readonly RunLine[]): WatchdogReport[] {
  return slowCheckpoints(lines).map(({ file, line, record: { fields } }) => ({
    file,
    line,
    delay_seconds: asAmount(fields.delay_seconds),
    threads: asArray(fields.threads)
      .filter(isObject)
      .map((thread) => ({
        name: asText(thread.thread_name) ?? '(unnamed)',
        frames: asText(thread.stack)?.split(' > ') ?? [],
      })),
  }));
}
