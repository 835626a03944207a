/** The list of runs and its filters. */
export const listMessages = {} as const;
