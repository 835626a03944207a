import type { Catalogue } from './message.ts';
import { adviceMessages } from './zh/advice.ts';
import { codeMessages } from './zh/code.ts';
import { compareMessages } from './zh/compare.ts';
import { evidenceMessages } from './zh/evidence.ts';
import { exportsMessages } from './zh/exports.ts';
import { firstPage } from './zh/first-page.ts';
import { integrityMessages } from './zh/integrity.ts';
import { logMessages } from './zh/log.ts';
import { paneMessages } from './zh/pane.ts';
import { projectMessages } from './zh/project.ts';
import { resultsMessages } from './zh/results.ts';
import { runMessages } from './zh/run.ts';
import { summaryMessages } from './zh/summary.ts';
import { waterfallMessages } from './zh/waterfall.ts';

/** Simplified Chinese, translated by a language model. docs/README.zh.md lists its main terms. */
export const zh: Catalogue = {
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
};
