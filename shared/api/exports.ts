import { z } from 'zod';
import type { Language } from '../messages/message.ts';
import type { FileState } from '../model/file-states.ts';
import type { ResultCounts } from './insight.ts';
import type { ProjectIntegrity } from './integrity.ts';
import type { RunView } from './run-view.ts';
import type { CodeView, LogPage } from './stata.ts';

export const ExportKind = z.enum(['report', 'bundle', 'csv']);
export type ExportKind = z.infer<typeof ExportKind>;

export const ExportPreview = z.object({
  runs: z.number(),
  contents: z
    .array(z.object({ what: z.string(), leaves: z.boolean() }))
    .describe('What does and does not leave the machine'),
  credentials: z.number().describe('How many different ones are removed; for a bundle, how many it would hold'),
  warnings: z.array(z.string()).describe('What to know before a bundle is made'),
});
export type ExportPreview = z.infer<typeof ExportPreview>;

/** What goes into an export only when it is asked for. */
export type Extra = 'results' | 'code' | 'logs' | 'records' | 'paths';

export interface ExportOptions extends Readonly<Record<Extra, boolean>> {
  readonly query: string;
}

export interface ReportedRun {
  readonly view: RunView;
  readonly code: CodeView | null;
  /** Its opening and its end, when it is too long to be given whole. */
  readonly log: readonly LogPage['lines'][] | null;
}

export interface ReportSummary {
  readonly created_at: string;
  readonly language: Language;
  readonly options: ExportOptions;
  readonly contents: ExportPreview['contents'];
  readonly credentials_removed: number;
  readonly runs_in_all: number;
  readonly results: ResultCounts;
  /** With results: the runs that were the last of a do-file that has since been edited, has gone, or has newer inputs. */
  readonly outdated: readonly { readonly project: string; readonly run_id: string; readonly state: FileState }[];
  readonly integrity: readonly ProjectIntegrity[];
}

/** What a report file holds. The page inside the same file is its only reader. */
export interface ReportData {
  readonly summary: ReportSummary;
  readonly runs: readonly ReportedRun[];
}
