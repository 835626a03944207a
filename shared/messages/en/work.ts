/** What a run did to the research: estimates, sample, files and notices. */
export const workMessages = {
  'work.phrase.models': '{count, plural, one {# model} other {# models}}',
  'work.phrase.models_n': '{count, plural, one {# model} other {# models}}, N {n, number}',
  'work.phrase.models_n_range': '{count, plural, one {# model} other {# models}}, N {least, number} to {most, number}',
  'work.phrase.deleted': '{count, plural, one {# observation} other {# observations}} deleted',
  'work.phrase.wrote': 'wrote {file}',
  'work.phrase.wrote_more': 'wrote {file} and {more, number} more',
  'work.phrase.both': '{first}; {second}',

  'notice.overwrote_input': 'Overwrote an input',
  'notice.results_changed': 'Same code, different results',
  'notice.error_ignored': 'Error ignored',
  'notice.not_converged': 'Did not converge',
  'notice.wrote_outside_project': 'Wrote outside the project',
  'notice.exited_early': 'Exited early',

  'work.unread.layout': 'The layout of this table is not understood.',
  'work.unread.inconsistent': 'The numbers read from this table do not agree with the t or z that it prints.',
  'work.unread.no_standard_errors': 'This table prints no standard errors.',
  'work.unread.side_by_side': 'This table sets stored models side by side.',
  'work.unseen.quiet_models':
    '{count, plural, one {# estimation command} other {# estimation commands}} printed no table.',
  'work.unseen.unresolved_paths':
    '{count, plural, one {# command names} other {# commands name}} a file through a macro whose value the log does not show.',
  'work.unseen.past_limit':
    'The log is so long that {count, plural, one {# entry is} other {# entries are}} left out here.',
} as const;
