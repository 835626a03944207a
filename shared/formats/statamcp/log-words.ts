// What a run's log adds to its opening sentence and its reasons.
import { closingQuote, list, type Message, message, type Param, shortened } from '../../messages/message.ts';
import { type ShownVerdict, type Spot, type Stop, shownIn } from '../../model/log-verdict.ts';
import type { Run } from '../../model/run.ts';
import { fileName } from '../../text/paths.ts';

const FILES_NAMED = 3;

export function quoting(clause: Message, quote: string | null | undefined): Message {
  return quote ? message('shows.quoting', { clause, quote: closingQuote(quote) }) : clause;
}

export function stopClause({ return_code, do_file, message: said }: Stop, quotesLog: boolean): Message {
  const code = String(return_code);
  if (!quotesLog) return message('shows.stopped', { code });
  const inner = do_file && shortened(fileName(do_file));
  return quoting(inner ? message('shows.stopped_inside', { code, inner }) : message('shows.stopped', { code }), said);
}

/** "With no error" and "to its end" are said only when they are so. */
export function endingSentence(log: ShownVerdict | null, file: Param, quotesLog: boolean): Message {
  const { earlyExit, ignored } = log ?? {};
  if (!earlyExit && !ignored) return message('sentence.ok', { file });
  const [line, lines] = [earlyExit?.code_lines?.[0], earlyExit?.code_line_count];
  const left = line && lines ? message('shows.left_at', { file, line, lines }) : message('shows.left', { file });
  const recorded = earlyExit ? left : message('shows.ran_to_end', { file });
  if (!ignored) return message('sentence.one', { clause: recorded });
  return message(earlyExit ? 'sentence.and' : 'sentence.but', { recorded, shows: ignoredClause(ignored, quotesLog) });
}

function ignoredClause({ count, first: [error] }: NonNullable<ShownVerdict['ignored']>, quotesLog: boolean): Message {
  if (count > 1 || error?.return_code == null) return message('shows.ignored', { count });
  const code = String(error.return_code);
  if (!quotesLog || !error.do_file) return message('shows.ignored_code', { code });
  return message('shows.ignored_inside', { code, inner: shortened(fileName(error.do_file)) });
}

export function whyUnknown({ log }: Run): Message {
  const line = log?.state === 'closed' ? log.reached?.code_lines?.[0] : undefined;
  return line ? message('shows.closed_at', { line }) : message(`logState.${log?.state ?? 'missing'}`);
}

/** How far the do-file came, for a run whose outcome does not say. */
export function howFarItCame(run: Run, quotesLog: boolean): Message | null {
  const log = shownIn(run.log);
  const [line, lines] = [log?.reached?.code_lines?.[0], log?.reached?.code_line_count];
  if (log?.state === 'cut_off') return line && lines ? message('sentence.reached', { line, lines }) : null;
  if (run.outcome !== 'timed_out' && run.outcome !== 'crashed') return null;
  if (log?.state === 'stopped') {
    const stopped = message('shows.had_stopped', { code: String(log.stop.return_code) });
    return message('sentence.one', { clause: quoting(stopped, quotesLog ? log.stop.message : null) });
  }
  if (log?.state !== 'ended') return null;
  if (log.earlyExit) return message('sentence.had_left');
  const wrote = quotesLog ? (run.work?.wrote.map(({ path }) => shortened(path)) ?? []) : [];
  return wrote.length > 0
    ? message('sentence.ran_on_writing', { files: list(wrote, 'and', FILES_NAMED) })
    : message('sentence.ran_on');
}

/** A verdict that does not come from the server's log as it is now says so at once. */
export function howItIsKnown({ log }: Run, quotesLog: boolean): Message | null {
  const { ownLog, seenEarlier } = shownIn(log) ?? {};
  if (seenEarlier) return message(`sentence.seen_earlier.${seenEarlier}`);
  if (ownLog === undefined) return null;
  return quotesLog ? message('sentence.own_log_named', { file: shortened(ownLog) }) : message('sentence.own_log');
}

/** They give line numbers, and never quote the log or the code. */
export function logReasons(run: Run): Message[] {
  const log = shownIn(run.log);
  if (log === null) return [];
  const reasons = [
    ...(log.state === 'stopped' ? stopReasons(log.stop) : []),
    log.state === 'closed' && message('reason.keep_log_open'),
    run.outcome === 'timed_out' && log.state === 'stopped' && message('reason.hung'),
    run.outcome === 'timed_out' && log.state === 'ended' && message('reason.ran_on'),
    log.ownLog !== undefined && message('reason.own_log'),
    run.logName === null && message('reason.log_matched'),
    log.notUtf8 && message('reason.not_utf8'),
  ];
  return reasons.filter((reason) => typeof reason === 'object');
}

function stopReasons(stop: Stop): Message[] {
  const where = stop.no_line_reason ? message(`reason.no_line.${stop.no_line_reason}`) : linesOf(stop);
  return [message('reason.stop', { line: stop.line }), ...(where ? [where] : [])];
}

function linesOf({ code_lines }: Spot): Message | null {
  if (code_lines === null) return null;
  const [first, last] = code_lines;
  return first === last ? message('reason.stop_line', { first }) : message('reason.stop_lines', { first, last });
}
