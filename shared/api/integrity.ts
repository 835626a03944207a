import { z } from 'zod';
import { amount, text, time } from '../base/schemas.ts';
import { CHECKS, type CheckCode } from '../model/issue.ts';

const severity = z.enum(['error', 'warning']);
const code = z.enum(Object.keys(CHECKS) as CheckCode[]);

export const IssueView = z.object({
  severity,
  code,
  message: z.string(),
  file: text.describe('Relative to the evidence root'),
  line: amount,
  run_id: text.describe('The run of the record on that line'),
  run_count: z.number().describe('How many runs it touches'),
  run_ids: z.array(z.string()).describe('Those runs: in `verify` all of them, and otherwise the last 20'),
  openable_run_id: text.describe('The last of them that a ledger has'),
  do_files: z.array(z.string()).describe('The do-files of those runs'),
});
export type IssueView = z.infer<typeof IssueView>;

export const Verification = z.object({
  artifact_root: z.string(),
  valid: z.boolean(),
  checked: z.object({
    records: z.number(),
    runs: z.number(),
    security_events: z.number(),
    snapshot_records: z.number(),
    debug_records: z.number(),
  }),
  issue_counts: z.partialRecord(severity, z.number()),
  issues: z.array(IssueView),
});
export type Verification = z.infer<typeof Verification>;

export const IssueGroup = z.object({
  code,
  severity,
  count: z.number(),
  issues: z.array(IssueView).describe('The first of them; `verify --json` lists all'),
});
export type IssueGroup = z.infer<typeof IssueGroup>;

export const ProjectIntegrity = Verification.omit({ issues: true }).extend({
  project: z.string(),
  groups: z.array(IssueGroup),
  files: z.array(z.object({ file: z.string(), stream: z.string(), bytes: z.number(), records: z.number() })),
  debug_since: time.nullable().describe('How far back both kinds of debug record reach'),
});
export type ProjectIntegrity = z.infer<typeof ProjectIntegrity>;

export const Integrity = z.object({
  projects: z.array(ProjectIntegrity),
  older_files_as_of: time.nullable().describe('When older logs and saved code were last looked at; null if just now'),
});
export type Integrity = z.infer<typeof Integrity>;

export const Excerpt = z.object({ lines: z.array(z.object({ line: z.number(), text: z.string() })) });
export type Excerpt = z.infer<typeof Excerpt>;
