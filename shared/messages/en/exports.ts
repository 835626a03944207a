/** Exports and the report. */
export const exportsMessages = {} as const;
