import type { RunSummary } from '../../shared/api/runs.ts';
import type { Run } from '../../shared/model/run.ts';
import { errorMessageOf, summarize } from '../queries/summary.ts';
import { LEFT_OUT, type Mask } from './masking/mask.ts';
import { programName } from './masking/program-name.ts';

export type MaskText = (text: string) => string;

/** Masks what is said about one run. Wherever its shell command or search is quoted, the program's name stands for it. */
export function withoutFreeText({ source, error }: Run, mask: Mask): MaskText {
  if (source === null || source.kind === 'path') return mask.text;
  const { reference, kind } = source;
  const standIn = kind === 'command' ? programName(reference) : LEFT_OUT;
  // A search can be one letter long, so only a phrase is looked for inside other text.
  const isPhrase = /\s/.test(reference);
  return (text) => {
    if (text === reference) return mask.text(standIn);
    if (!isPhrase) return mask.text(text);
    const rest = text.replaceAll(reference, standIn);
    // The reason for a failure may quote any part of the command.
    return mask.text(error?.message?.includes(text) ? withoutWordsOf(reference, rest, standIn) : rest);
  };
}

const WORD = /[^\s"'`]+/g;

function withoutWordsOf(phrase: string, text: string, kept: string): string {
  const words = new Set(phrase.match(WORD));
  const isQuoted = (word: string): boolean => words.has(word) || words.has(word.replace(/[.,:;)]+$/, ''));
  return text.replace(WORD, (word) => (word !== kept && isQuoted(word) ? '…' : word));
}

/** The fields of a run's summary that may leave the machine. Nothing that was read from its log is here but the outcome. */
export function exportedSummary(run: Run, maskText: MaskText): RunSummary {
  const summary = summarize(run);
  const masked = (text: string | null): string | null => text && maskText(text);
  return {
    run_id: maskText(summary.run_id),
    project: summary.project,
    format: summary.format,
    producer: summary.producer,
    recorded_by: summary.recorded_by,
    kind: summary.kind,
    tool: maskText(summary.tool),
    status: summary.status,
    outcome: summary.outcome,
    outcome_pending: summary.outcome_pending,
    result: summary.result,
    put_right_by: masked(summary.put_right_by),
    log_of: masked(summary.log_of),
    queued: summary.queued,
    return_code: summary.return_code,
    executed: summary.executed,
    started_at: summary.started_at,
    duration_ms: summary.duration_ms,
    source_reference: masked(summary.source_reference),
    source_path: masked(summary.source_path),
    sha256: summary.sha256,
    client: summary.client && { name: maskText(summary.client.name), version: masked(summary.client.version) },
    risk_type: masked(summary.risk_type),
    guard_off: summary.guard_off,
    flagged: summary.flagged,
    session_id: masked(summary.session_id),
    turn_id: masked(summary.turn_id),
    open_step: masked(summary.open_step),
    error_message: errorMessageOf(run, maskText),
    log_state: summary.log_state,
    seen_earlier: summary.seen_earlier,
    stata_message: null,
    notices: summary.notices,
    work_brief: null,
  };
}
