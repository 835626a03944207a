/** The frame around the pages. */
export const shellMessages = {
  'page.runs': 'Runs',
  'page.overview': 'Overview',
  'page.security': 'Security',
  'page.integrity': 'Integrity',

  'tab.summary': 'Summary',
  'tab.waterfall': 'Waterfall',
  'tab.session': 'Session',
  'tab.code': 'Code',
  'tab.log': 'Log',
  'tab.history': 'History',
  'tab.evidence': 'Evidence',

  'shell.viewNotLoaded': 'This view could not be loaded',
} as const;
