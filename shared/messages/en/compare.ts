/** Comparing two runs, and the attempts at a do-file. */
export const compareMessages = {} as const;
