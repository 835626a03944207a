import { z } from 'zod';
import { OUTCOMES } from '../model/vocabulary.ts';

/** What a bundle says about itself. Bundles are kept for years: only optional fields may be added. */
export const Manifest = z.object({
  format: z.literal('statamcp-dashboard-bundle'),
  version: z.literal(1),
  created_at: z.string(),
  project: z.string(),
  query: z.string(),
  masked: z.literal(false),
  runs: z.number(),
  left_out: z.object({
    runs: z.number(),
    /** The runs whose own log existed and was not included. Its absence is not damage. */
    logs: z.array(z.string()),
    /** The runs whose log had been overwritten. That is still reported. */
    overwritten_logs: z.array(z.string()),
    /** The runs whose log was asked for, and could not be read or found. */
    unavailable_logs: z.array(z.string()).optional(),
    notes: z.array(z.string()),
  }),
  /** Where the project stood, so that the absolute paths in its records can be told from those outside it. */
  project_folders: z.array(z.string()).optional(),
  /** The errors that `verify` found in the evidence at export. A selection cannot show all of them by itself. */
  source_errors: z
    .array(
      z.object({ code: z.string(), file: z.string().nullable(), count: z.number(), about_other_runs: z.boolean() }),
    )
    .optional(),
  files: z.array(
    z.object({
      path: z.string(),
      bytes: z.number(),
      sha256: z.string(),
      /** For a file of selected lines: where they came from, in order, as ranges of lines. */
      from: z.array(z.object({ file: z.string(), lines: z.array(z.tuple([z.number(), z.number()])) })).optional(),
    }),
  ),
  outcomes: z.array(
    z.object({ run_id: z.string(), outcome: z.enum(OUTCOMES).nullable(), return_code: z.number().nullable() }),
  ),
});
export type Manifest = z.infer<typeof Manifest>;
