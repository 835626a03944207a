/** What a run did to the research: estimates, sample, files and notices. */
export const workMessages = {} as const;
