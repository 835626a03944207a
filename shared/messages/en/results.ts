/** Comparing runs, and the Results page. */
export const resultsMessages = {} as const;
