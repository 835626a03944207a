import type { ExportOptions } from '../../../shared/api/exports.ts';
import type { RunView } from '../../../shared/api/run-view.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import type { LoggedError, Spot } from '../../../shared/model/log-verdict.ts';
import type { Run } from '../../../shared/model/run.ts';
import { UNRELATED } from '../../queries/run/related.ts';
import { exportedSummary, type MaskText } from '../exported-run.ts';
import { exportedAttributes, pick } from '../listed-fields.ts';
import type { Mask } from '../masking/mask.ts';
import { listedRecorded } from './recorded-fields.ts';

export interface Reporting {
  readonly options: ExportOptions;
  readonly mask: Mask;
  readonly say: Say;
}

const PLACE = ['file', 'line'] as const;

/** A run's view as a report has it. Every field is named here, so a new one stays out until it is added. */
export function reportedView(run: Run, view: RunView, { options, mask, say }: Reporting, maskText: MaskText): RunView {
  const each = <T, Name extends keyof T>(items: readonly T[], ...names: Name[]): Pick<T, Name>[] =>
    items.map((item) => pick(item, names, maskText));
  const fromLog = (text: string | null): string | null => (options.logs && text !== null ? maskText(text) : null);
  const spot = ({ command, line, offset, code_lines }: Spot): Spot => ({
    command: fromLog(command),
    line,
    offset,
    code_lines,
  });
  const loggedError = (logged: LoggedError): LoggedError => ({
    ...spot(logged),
    return_code: logged.return_code,
    message: fromLog(logged.message),
    do_file: fromLog(logged.do_file),
  });
  const { input, output, error, artifacts, vtcode, stop, log } = view;
  const recorded = { input, output, error, artifacts, vtcode };
  // An ignored error is told in Stata's own words, which can show data.
  const notices = view.notice_details.filter(
    ({ code }) => options.results && (options.logs || code !== 'error_ignored'),
  );
  return {
    ...exportedSummary(run, maskText),
    ...pick(view, ['sentence', 'ended_at', 'interface', 'protocol_version', 'request_id'], maskText),
    ...(options.records ? mask.value(recorded) : listedRecorded(recorded, options.logs, maskText)),
    reasons: view.reasons.map(maskText),
    snapshot: view.snapshot && pick(view.snapshot, ['sha256', 'size_bytes', 'reused'], maskText),
    stop: stop && {
      ...loggedError(stop),
      ...pick(stop, ['return_code', 'line', 'offset', 'no_line_reason'], maskText),
    },
    log: log && {
      ...pick(log, ['name', 'state', 'inferred', 'formats', 'written_at', 'not_utf8', 'seen_earlier'], maskText),
      own_log: fromLog(log.own_log),
      ignored_errors: { count: log.ignored_errors.count, first: log.ignored_errors.first.map(loggedError) },
      early_exit: log.early_exit && spot(log.early_exit),
      reached: log.reached && { ...spot(log.reached), code_line_count: log.reached.code_line_count },
      holder: null,
    },
    work: options.results ? mask.value(view.work) : null,
    work_brief: options.results ? mask.value(view.work_brief) : null,
    notice_details: notices.map((notice) => ({
      ...pick(notice, ['code', 'text', 'source', 'path'], maskText),
      run_id: null,
    })),
    decisions: view.decisions.map((decision) => ({
      ...pick(decision, [...PLACE, 'security_event_id', 'decision', 'stage', 'risk_type', 'executed'], maskText),
      ...pick(decision, ['standing', 'links_agree', 'meaning', 'setting', 'source_path', 'source_sha256'], maskText),
      findings: each(decision.findings, 'line', 'type', 'rule_id', 'meaning'),
    })),
    lifecycle: each(view.lifecycle, ...PLACE, 'kind', 'title', 'offset_ms', 'duration_ms', 'state'),
    spans: view.spans.map((span) => ({
      ...pick(span, [...PLACE, 'span_id', 'trace_id', 'parent_span_id', 'parent_inferred', 'name'], maskText),
      ...pick(span, ['role', 'basis', 'start_ms', 'duration_ms', 'failed', 'error_type'], maskText),
      attributes: exportedAttributes(span.attributes, maskText),
    })),
    watchdog: view.watchdog.map((report) => ({
      ...pick(report, [...PLACE, 'delay_seconds'], maskText),
      threads: report.threads.map(({ name, frames }) => ({ name: maskText(name), frames: frames.map(maskText) })),
    })),
    limitations: each(view.limitations, ...PLACE, 'severity', 'code', 'message'),
    related: UNRELATED,
    records: (options.records ? view.records : []).map((record) => ({
      ...pick(record, [...PLACE, 'kind'], maskText),
      text: mask.line(record.text) ?? say('report.run.damaged_line'),
    })),
  };
}
