/** The frame around the pages. */
export const shellMessages = {} as const;
