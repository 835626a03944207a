import type { firstPage as english } from '../en/first-page.ts';
import type { Translation } from '../message.ts';
import { commonMessages } from './common.ts';
import { listMessages } from './list.ts';
import { queryMessages } from './query.ts';
import { securityMessages } from './security.ts';
import { shellMessages } from './shell.ts';
import { verdictMessages } from './verdict.ts';
import { workMessages } from './work.ts';

export const firstPage: Translation<typeof english> = {
  ...commonMessages,
  ...listMessages,
  ...queryMessages,
  ...securityMessages,
  ...shellMessages,
  ...verdictMessages,
  ...workMessages,
};
