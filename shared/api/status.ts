import { z } from 'zod';
import { time } from '../base/schemas.ts';
import { RECORDERS } from '../model/vocabulary.ts';
import { ENCODINGS } from '../stata/encodings.ts';

export const ProjectStatus = z.object({
  name: z.string(),
  path: z.string(),
  format: z.string(),
  producer: z.string(),
  recorded_by: z.enum(RECORDERS),
  found: z.boolean().describe('False while waiting for the evidence to appear'),
  bundle: z.boolean(),
  unread: z.number().describe('Lines and files that could not be read, so that runs may be missing'),
  connections: z.number().describe('Server connections in the debug records'),
  first_connected_at: time.nullable(),
  last_connected_at: time.nullable(),
});
export type ProjectStatus = z.infer<typeof ProjectStatus>;

export const ServerStatus = z.object({
  ready: z.boolean().describe('Every ledger and debug file found at start is indexed'),
  bytes_read: z.number(),
  bytes_found: z.number(),
  runs: z.number(),
  outcomes_pending: z.boolean().describe('Logs are still being read for outcomes'),
  encoding: z.enum(ENCODINGS).describe('How logs are decoded'),
  demo: z.boolean(),
  projects: z.array(ProjectStatus),
});
export type ServerStatus = z.infer<typeof ServerStatus>;

export const Failure = z.object({ message: z.string(), choices: z.array(z.string()).optional() });
export type Failure = z.infer<typeof Failure>;
