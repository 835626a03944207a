import { list, type Message, message, shortened } from '../messages/message.ts';
import { type Spot, shownIn } from '../model/log-verdict.ts';
import { type NoticeCode, noticesOf } from '../model/notices.ts';
import type { Run } from '../model/run.ts';
import type { FactSource } from '../stata/facts/work.ts';

export interface NoticeDetail {
  readonly code: NoticeCode;
  readonly message: Message;
  readonly source: FactSource | null;
  readonly path: string | null;
  readonly runId: string | null;
}

type Told = Pick<NoticeDetail, 'message'> & Partial<NoticeDetail>;

const FILES_NAMED = 3;

const TELL: Record<NoticeCode, (run: Run) => Told[]> = {
  overwrote_input: ({ overwrote }) =>
    (overwrote ?? []).map(({ path, ...use }) => ({
      message: message('notice.text.overwrote_input', { path: shortened(path) }),
      source: sourceOf(use),
      path,
    })),

  results_changed({ changedResults }) {
    const paths = changedResults?.rewritten.map(({ path }) => path) ?? [];
    const told =
      paths.length > 0
        ? message('notice.text.results_changed_after', { paths: files(paths), count: paths.length })
        : message('notice.text.results_changed');
    return [{ message: told, path: paths[0] ?? null, runId: changedResults?.earlierId ?? null }];
  },

  error_ignored({ log }) {
    const { count = 0, first = [] } = shownIn(log)?.ignored ?? {};
    const errors = first.map((error): Told => {
      const { message: said, return_code: code } = error;
      const told =
        said === null
          ? message('notice.text.error_ignored_code', { code: String(code) })
          : message('notice.text.error_ignored', { error: shortened(said, 240) });
      return { message: told, source: sourceAt(error) };
    });
    const more = count - first.length;
    return more > 0 ? [...errors, { message: message('notice.text.error_ignored_more', { count: more }) }] : errors;
  },

  not_converged: ({ work }) => [{ message: message('notice.text.not_converged'), source: work?.notConverged ?? null }],

  wrote_outside_project(run) {
    const uses = run.work?.wrote.filter((use) => use.outside_project) ?? [];
    const paths = files(uses.map(({ path }) => path));
    return uses.slice(0, 1).map((use) => ({
      message: message('notice.text.wrote_outside_project', { paths }),
      source: sourceOf(use),
      path: use.path,
    }));
  },

  exited_early({ log }) {
    const exit = shownIn(log)?.earlyExit;
    const line = exit?.code_lines?.[0];
    const told =
      line === undefined
        ? message('notice.text.exited_early')
        : message('notice.text.exited_early_at', { line: String(line) });
    return [{ message: told, source: exit ? sourceAt(exit) : null }];
  },
};

/** Each notice explained, with its place. They name files and quote the log. */
export function noticeDetails(run: Run): NoticeDetail[] {
  return noticesOf(run).flatMap((code) =>
    TELL[code](run).map((told) => ({ code, source: null, path: null, runId: null, ...told })),
  );
}

/** What follows a run's opening sentence. Without `namesFiles`, it holds nothing from the log. */
export function noticeSentence(run: Run, namesFiles: boolean): Message | null {
  // The opening sentence of a run that is `ok` has told how it ended.
  const isTold = (code: NoticeCode): boolean =>
    run.outcome === 'ok' && (code === 'error_ignored' || code === 'exited_early');
  const clauses = noticesOf(run)
    .filter((code) => !isTold(code))
    .map((code) => (namesFiles && namingClause(code, run)) || message(`notice.clause.${code}`));
  return clauses.length > 0 ? message('notice.sentence', { clauses: list(clauses) }) : null;
}

function namingClause(code: NoticeCode, { overwrote, changedResults }: Run): Message | null {
  const named =
    (code === 'overwrote_input' ? overwrote : code === 'results_changed' ? changedResults?.rewritten : null) ?? [];
  if (named.length === 0) return null;
  const paths = files(named.map(({ path }) => path));
  return message(code === 'overwrote_input' ? 'notice.clause.overwrote_named' : 'notice.clause.changed_after', {
    paths,
  });
}

function files(paths: readonly string[]): ReturnType<typeof list> {
  return list(
    paths.map((path) => shortened(path)),
    'and',
    FILES_NAMED,
  );
}

function sourceOf({ log_line, log_offset, code_lines }: FactSource): FactSource {
  return { log_line, log_offset, code_lines };
}

function sourceAt({ line, offset, code_lines }: Spot): FactSource | null {
  return line === null || offset === null ? null : { log_line: line, log_offset: offset, code_lines };
}
