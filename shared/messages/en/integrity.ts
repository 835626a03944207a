/** Integrity checks, and the Integrity page. */
export const integrityMessages = {} as const;
