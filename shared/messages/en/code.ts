/** The code that ran, and the Code tab. */
export const codeMessages = {
  'code.lines': 'Code',
  'code.failure': 'The code cannot be shown',
  'code.workerFailed': 'The browser could not do the work. Reload the page to try again.',
  'code.recordedHash': 'Recorded SHA-256: {hash}',
  'code.download': 'Download {size}',
  'code.download.failed': 'Download failed',
  'code.mark.stopped': 'Stata stopped here',
  'code.mark.flagged': 'Flagged',
  'code.flagged.failure': 'The flagged lines cannot be shown. {cause}',
  'code.flagged.numbersOnly': '{explanation} Only the line numbers are known.',

  'code.state.verified': 'Verified.',
  'code.state.altered': 'Altered.',
  'code.state.missing': 'Missing.',
  'code.state.unreadable': 'Unreadable.',
  'code.state.changed': 'Changed since.',
  'code.state.not_found': 'Not found.',
  'code.state.unrecorded': 'Not recorded.',

  'code.project.same': 'The file in the project still matches.',
  'code.project.changed': 'The file in the project has changed since.',
  'code.project.not_found': 'The file was not found in the project.',
} as const;
