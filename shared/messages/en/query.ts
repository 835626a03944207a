/** The query language: its keys, and what it refuses. */
export const queryMessages = {} as const;
