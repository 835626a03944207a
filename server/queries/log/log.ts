import type { LogPage } from '../../../shared/api/stata.ts';
import { message } from '../../../shared/messages/message.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import { shownIn } from '../../../shared/model/log-verdict.ts';
import { type Run, ranSha256 } from '../../../shared/model/run.ts';
import type { LogFormat } from '../../../shared/model/vocabulary.ts';
import type { Encoding } from '../../../shared/stata/encodings.ts';
import { isSmcl } from '../../../shared/text/paths.ts';
import type { Project } from '../../store/store.ts';
import type { OpenFile } from '../../system/folder.ts';
import { inSlices } from '../../system/slices.ts';
import { type PagePlace, readLogPage } from './log-pages.ts';

/**
 * Opens the do-file's own log if that was followed, and otherwise the one under the run's log name, even if it now
 * holds another run's output.
 */
export function withLog<T>(
  { logs, folder }: Project,
  run: Run,
  format: LogFormat,
  use: (file: OpenFile, name: string) => T,
): T {
  const { name, own, lack } = logs.find(run);
  // Until its own log appears, a running call must not be shown the output of an earlier one.
  const path = name === null || (run.status === 'running' && !own) ? null : logs.fileOf(name, format);
  const reading = logs.openOwnLog(run, use) ?? (path === null ? null : folder.open(path, (file) => use(file, path)));
  if (reading?.state === 'read') return reading.value;
  throw new Refusal(
    'absent',
    reading?.state === 'refused'
      ? message('log.refused', { cause: reading.issue.message })
      : message('log.lacking', { why: message(`logState.${reading || !lack ? 'missing' : lack.state}`) }),
  );
}

export async function logPageOf(
  project: Project,
  run: Run,
  format: LogFormat,
  place: PagePlace,
  encoding: Encoding,
): Promise<LogPage> {
  const begins = shownIn(run.log)?.ownLog ? (await inSlices(project.logs.detailOf(run)))?.start?.offset : undefined;
  const options = { encoding, stop: stopIn(run, format), begins, call: ranSha256(run) };
  return withLog(project, run, format, (open, file) => ({
    file,
    ...readLogPage(open, place, { ...options, smcl: isSmcl(file) }),
  }));
}

/** Undefined where only the page can tell: while a large log is still being read, and in the SMCL twin of a text log. */
function stopIn({ log }: Run, format: LogFormat): number | null | undefined {
  const shown = shownIn(log);
  if (log === null) return undefined;
  if (shown?.state !== 'stopped' || shown.seenEarlier) return null;
  return format === 'text' || shown.ownLog ? shown.stop.offset : undefined;
}
