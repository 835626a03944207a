/** Words that several pages share: labels, units and buttons. */
export const commonMessages = {
  'common.more': '{count, number} more',
  'common.none': '(none)',
  'common.quoted': '"{text}"',
  'common.runs': '{count, plural, one {# run} other {# runs}}',
} as const;
