/** The Results page. */
export const resultsMessages = {} as const;
