/** What a run's Summary leads with: its files, sample and models. */
export const summaryMessages = {} as const;
