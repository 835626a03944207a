import type { Problem } from '../model/issue.ts';
import type { Outcome } from '../model/vocabulary.ts';
import type { LogReading, Stop } from './log-reader.ts';

export const LOG_STATES = [
  'ended',
  'stopped',
  'cut_off',
  'closed',
  'empty',
  'binary',
  'missing',
  'refused',
  'overwritten',
  'not_replaced',
  'unidentified',
  'ambiguous',
  'exported',
] as const;
export type LogState = (typeof LOG_STATES)[number];

/** What a run's log shows, or why it shows nothing about the run. */
export type LogVerdict =
  | { readonly state: 'stopped'; readonly stop: Stop }
  | { readonly state: 'refused'; readonly problem: Problem }
  /** The log was left out of a bundle, whose manifest says what it showed. */
  | { readonly state: 'exported'; readonly outcome: Outcome; readonly returnCode: number | null }
  | { readonly state: PlainState };

type PlainState = Exclude<LogState, 'stopped' | 'refused' | 'exported'>;

/** One shared object for each verdict that carries no detail. */
export const VERDICTS = Object.fromEntries(LOG_STATES.map((state) => [state, { state }])) as Record<
  PlainState,
  LogVerdict
>;

export function verdictOf({ stop, end }: LogReading): LogVerdict {
  return stop ? { state: 'stopped', stop } : VERDICTS[end];
}

/** Completes the sentence "Whether it worked is unknown: ...", and explains an empty Log tab. */
export const LOG_STATE_WORDS: Record<LogState, string> = {
  ended: 'its log shows the do-file reaching its end with no error',
  stopped: 'its log shows Stata stopping the do-file',
  cut_off: 'its log breaks off before the end of the do-file',
  closed: 'the do-file closed the log before its own end',
  empty: 'its log is empty',
  binary: 'its log is not text (it may be UTF-16, or damaged)',
  missing: 'its log is missing',
  refused: 'its log cannot be read',
  overwritten: 'its log was overwritten by another run',
  not_replaced: 'it was told not to replace an existing log, so that log holds older output',
  unidentified: 'no log was recorded for it, and none could be matched to it',
  ambiguous: 'no log was recorded for it, and more than one match is possible',
  exported: 'its log is not in this bundle',
};
