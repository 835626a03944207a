import { commonMessages } from './common.ts';
import { listMessages } from './list.ts';
import { queryMessages } from './query.ts';
import { securityMessages } from './security.ts';
import { shellMessages } from './shell.ts';
import { verdictMessages } from './verdict.ts';
import { workMessages } from './work.ts';

/** The part of the catalogue that the list of runs needs. The browser loads the rest with the first other view. */
export const firstPage = {
  ...commonMessages,
  ...listMessages,
  ...queryMessages,
  ...securityMessages,
  ...shellMessages,
  ...verdictMessages,
  ...workMessages,
} as const;
