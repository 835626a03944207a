/** Each `logState` is a clause that completes "Whether it worked is unknown, because ...", or follows a colon. */
export const verdictMessages = {
  'logState.ended': 'its log shows the do-file reaching its end',
  'logState.stopped': 'its log shows Stata stopping the do-file',
  'logState.cut_off': 'its log breaks off before the end of the do-file',
  'logState.closed': 'the do-file closed the log before its own end',
  'logState.unrelated': 'none of the commands in its log is in its code',
  'logState.empty': 'its log is empty',
  'logState.binary': 'its log is not text (it may be UTF-16, or damaged)',
  'logState.missing': 'its log is missing',
  'logState.foreign': 'its log does not name its code',
  'logState.refused': 'its log cannot be read',
  'logState.overwritten': 'its log was overwritten by another run',
  'logState.not_replaced': 'it was told not to replace an existing log, so that log holds older output',
  'logState.unidentified': 'no log was recorded for it, and none could be matched to it',
  'logState.ambiguous': 'no log was recorded for it, and more than one match is possible',
  'logState.exported': 'its log is not in this bundle',
  'logState.reading': 'its log is still being read',
} as const;
