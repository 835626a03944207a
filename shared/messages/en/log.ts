/** What a log shows, and the Code and Log tabs. */
export const logMessages = {} as const;
