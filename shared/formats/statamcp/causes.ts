// What the records show of why a call that is recorded as completed did not do its work.

import { SECOND } from '../../base/time.ts';
import { isDoFile } from '../../model/file-states.ts';
import { failedStep } from '../../model/outcome.ts';
import { type DebugRecord, isFailedStep } from '../../model/records.ts';
import { type Run, targetOf } from '../../model/run.ts';
import { isUrl } from '../../text/paths.ts';
import { DATA_EXTENSIONS } from './debug.ts';
import { ARGUMENTS_STEP, READER_STEP, STATA_STEP } from './steps.ts';

/** What Python raises when a program cannot be started. A Stata that started and failed gives a RuntimeError. */
const LAUNCH_ERRORS = new Set(['FileNotFoundError', 'PermissionError', 'NotADirectoryError']);

/** The step in which Stata ran, if it failed and the debug records still have it. */
export function failedStataStep({ debug }: Run): DebugRecord | null {
  return debug?.find(({ record }) => record.step === STATA_STEP && isFailedStep(record))?.record ?? null;
}

/** The error with which Stata could not be started. */
export function launchError(run: Run): string | null {
  const error = failedStataStep(run)?.errorType ?? run.error?.type ?? '';
  return LAUNCH_ERRORS.has(error) ? error : null;
}

/** The limit begins when Stata does, which in async mode may be long after the call. */
export function usedUpLimit(run: Run): boolean {
  const took = failedStataStep(run)?.durationMs ?? run.durationMs ?? 0;
  return run.timeoutSeconds !== null && took >= run.timeoutSeconds * SECOND;
}

/** What is wrong with the do-file's path, when it was the check of the arguments that failed. */
export function refusedPath(run: Run): 'apostrophe' | 'quote_mark' | 'not_do_file' | null {
  const path = run.source?.reference;
  if (!path || failedStep(run)?.step !== ARGUMENTS_STEP) return null;
  if (!isDoFile(path)) return 'not_do_file';
  return path.includes("'") ? 'apostrophe' : /["`]/.test(path) ? 'quote_mark' : null;
}

/** A later server may read more kinds of file, and its steps then say so. */
export function hadNoReader(run: Run): boolean {
  const path = run.kind === 'data_file' && run.status === 'completed' ? targetOf(run) : null;
  if (path === null) return false;
  const extension = /\.(\w+)$/.exec(isUrl(path) ? path.replace(/[?#].*/, '') : path)?.[1]?.toLowerCase() ?? '';
  return !DATA_EXTENSIONS.includes(extension) && !run.debug?.some(({ record }) => record.step === READER_STEP);
}
