import { english } from '../../../shared/messages/english.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { LogFormat } from '../../../shared/model/vocabulary.ts';
import { LOG_STATE_WORDS } from '../../../shared/stata/log-verdict.ts';
import type { Project } from '../../store/store.ts';
import type { OpenFile } from '../../system/folder.ts';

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
  const cause =
    reading?.state === 'refused'
      ? english(reading.issue.message)
      : `${LOG_STATE_WORDS[reading || !lack ? 'missing' : lack.state]}.`;
  throw new Refusal('absent', `There is no log to show: ${cause}`);
}
