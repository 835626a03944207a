/** Where a call's time went. */
export const waterfallMessages = {
  'waterfall.steps': 'Steps',
  'waterfall.step': 'Step',
  'waterfall.took': 'Took',
  'waterfall.self': 'Self time',
  'waterfall.self.hint': 'The time that none of its inner steps accounts for',
  'waterfall.scale': 'Scale',
  'waterfall.scale.true': 'True to time',
  'waterfall.scale.stretched': 'Short steps widened',
  'waterfall.hint.true': 'Drag on the axis to zoom.',
  'waterfall.hint.stretched': 'Not to scale: read the figures.',
  'waterfall.zoomIn': 'Zoom to the selected step',
  'waterfall.zoomOut': 'Show the whole call',
  'waterfall.failed': 'Failed',
  'waterfall.running': 'Running',
  'waterfall.noEnding': 'No ending',
  'waterfall.atLeast': '≥ {time}',
  'waterfall.about': '≈ {time}',
  'waterfall.under': '< {time}',
  'waterfall.times.rmsg': 'Commands are timed by Stata itself, through set rmsg on.',
  'waterfall.times.watched':
    'Outlined bars are inferred: they are the times at which the dashboard saw the log grow, to about a quarter of a second.',
  'waterfall.times.none':
    'Commands have times only if the do-file says set rmsg on, or the dashboard is watching while they run.',
  'waterfall.noEnd.log':
    'No ending was recorded. Open steps are drawn up to the last writing in the log, and may have gone on longer.',
  'waterfall.noEnd.records':
    'No ending was recorded, so how long the call went on is not known. Open steps are drawn only up to its last record.',
  'waterfall.timing.ended': 'It began {start} into the call and took {duration}.',
  'waterfall.timing.open': 'It began {start} into the call and is still open.',
  'waterfall.timing.noEnd': 'It began {start} into the call and has no recorded end.',
  'waterfall.basis.span': 'It is drawn from a recorded span.',
  'waterfall.basis.checkpoints': 'It is drawn from checkpoints.',
  'waterfall.basis.ledger': 'No span was recorded for the call itself, so this is drawn from the ledger.',
  'waterfall.parentInferred': 'Its parent is not in the records, so its place is inferred from its times.',
} as const;
