import { adviceMessages } from './en/advice.ts';
import { codeMessages } from './en/code.ts';
import { compareMessages } from './en/compare.ts';
import { evidenceMessages } from './en/evidence.ts';
import { exportsMessages } from './en/exports.ts';
import { firstPage } from './en/first-page.ts';
import { integrityMessages } from './en/integrity.ts';
import { logMessages } from './en/log.ts';
import { paneMessages } from './en/pane.ts';
import { projectMessages } from './en/project.ts';
import { resultsMessages } from './en/results.ts';
import { runMessages } from './en/run.ts';
import { summaryMessages } from './en/summary.ts';
import { waterfallMessages } from './en/waterfall.ts';

/** Every sentence, by code, in ICU message syntax. The other languages are held to it. */
export const en = {
  ...firstPage,
  ...adviceMessages,
  ...codeMessages,
  ...compareMessages,
  ...evidenceMessages,
  ...exportsMessages,
  ...integrityMessages,
  ...logMessages,
  ...paneMessages,
  ...projectMessages,
  ...resultsMessages,
  ...runMessages,
  ...summaryMessages,
  ...waterfallMessages,
} as const;
