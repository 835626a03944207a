/** The pane of an open run. */
export const paneMessages = {} as const;
