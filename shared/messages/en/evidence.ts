/** Finding and opening the evidence. */
export const evidenceMessages = {} as const;
