/** What happened in a run, and why. */
export const runMessages = {} as const;
