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

  'notice.sentence': 'It {clauses}.',
  'notice.clause.overwrote_input': 'overwrote an input',
  'notice.clause.overwrote_named': 'overwrote the input {paths}',
  'notice.clause.results_changed': 'printed different results from an earlier attempt with the same code',
  'notice.clause.changed_after': 'printed different results from the same code, after a rewrite of {paths}',
  'notice.clause.error_ignored': 'went on past an error',
  'notice.clause.not_converged': 'has a model that did not converge',
  'notice.clause.wrote_outside_project': 'wrote outside the project',
  'notice.clause.exited_early': 'exited with commands still to come',

  'notice.text.overwrote_input':
    'It replaced {path}, which had been read as an input and which no log shows being made.',
  'notice.text.results_changed':
    'An earlier attempt with the same code printed a different N or estimate. The logs show no rewrite of its inputs in between.',
  'notice.text.results_changed_after':
    'An earlier attempt with the same code printed a different N or estimate. In between, {paths} {count, plural, one {was} other {were}} rewritten.',
  'notice.text.error_ignored': 'The do-file went on after this error: {error}',
  'notice.text.error_ignored_code': 'The do-file went on after the error r({code}).',
  'notice.text.error_ignored_more': 'It also went on after {count, plural, one {# more error} other {# more errors}}.',
  'notice.text.not_converged': 'Stata says that a model did not converge.',
  'notice.text.wrote_outside_project': "It wrote {paths}, outside the project's folder.",
  'notice.text.exited_early': 'It left through exit, so the commands after that did not run.',
  'notice.text.exited_early_at': 'It left through exit at line {line}, so the commands after that did not run.',

  'work.unread.layout': 'The layout of this table is not understood.',
  'work.unread.inconsistent': 'The numbers read from this table do not agree with the t or z that it prints.',
  'work.unread.no_standard_errors': 'This table prints no standard errors.',
  'work.unread.side_by_side': 'This table sets stored models side by side.',
  'work.unseen.runs':
    '{count, plural, one {# run could not be seen into:} other {# runs could not be seen into. For each,}} {why}.',
  'work.unseen.unread_tables': '{count, plural, one {# table was} other {# tables were}} not understood.',
  'work.unseen.quiet_models':
    '{count, plural, one {# estimation command} other {# estimation commands}} printed no table.',
  'work.unseen.unresolved_paths':
    '{count, plural, one {# command names} other {# commands name}} a file through a macro whose value the log does not show.',
  'work.unseen.past_limit':
    'The log is so long that {count, plural, one {# entry is} other {# entries are}} left out here.',
} as const;
