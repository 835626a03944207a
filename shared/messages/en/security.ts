/** Security decisions, and the Security page. */
export const securityMessages = {} as const;
