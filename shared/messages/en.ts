import { adviceMessages } from './en/advice.ts';
import { codeMessages } from './en/code.ts';
import { commonMessages } from './en/common.ts';
import { compareMessages } from './en/compare.ts';
import { evidenceMessages } from './en/evidence.ts';
import { exportsMessages } from './en/exports.ts';
import { integrityMessages } from './en/integrity.ts';
import { listMessages } from './en/list.ts';
import { logMessages } from './en/log.ts';
import { paneMessages } from './en/pane.ts';
import { projectMessages } from './en/project.ts';
import { queryMessages } from './en/query.ts';
import { resultsMessages } from './en/results.ts';
import { runMessages } from './en/run.ts';
import { securityMessages } from './en/security.ts';
import { shellMessages } from './en/shell.ts';
import { summaryMessages } from './en/summary.ts';
import { verdictMessages } from './en/verdict.ts';
import { waterfallMessages } from './en/waterfall.ts';
import { workMessages } from './en/work.ts';

/** Every sentence, by code, in ICU message syntax. The other languages are held to it. */
export const en = {
  ...adviceMessages,
  ...codeMessages,
  ...commonMessages,
  ...compareMessages,
  ...evidenceMessages,
  ...exportsMessages,
  ...integrityMessages,
  ...listMessages,
  ...logMessages,
  ...paneMessages,
  ...projectMessages,
  ...queryMessages,
  ...resultsMessages,
  ...runMessages,
  ...securityMessages,
  ...shellMessages,
  ...summaryMessages,
  ...verdictMessages,
  ...waterfallMessages,
  ...workMessages,
} as const;
