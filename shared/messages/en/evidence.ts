/** Finding and opening the evidence. */
export const evidenceMessages = {
  'evidence.no_project': 'No open project is called "{name}". Choose {names}.',
  'evidence.no_run': 'No ledger has a run with the id "{id}". Copy the whole id from the list of runs.',
  'evidence.run_in_several': 'That run is in several projects. Choose {names}.',
  'evidence.server_failed': 'The dashboard failed to answer. Its terminal has the details.',
} as const;
