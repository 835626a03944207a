/** The state of the project's files, the Project page and the digest. */
export const projectMessages = {} as const;
