import { z } from 'zod';
import { amount, text, time } from '../base/schemas.ts';
import { FILE_KINDS, FILE_STATES } from '../model/file-states.ts';
import { RunSummary } from './runs.ts';

export const FileLink = z.object({
  path: z.string(),
  run_id: z.string().describe('The latest run that shows the link'),
  line: amount.describe('In the code of that run'),
  basis: z.enum(['log', 'code']).describe('Confirmed by Stata, or inferred from a command that ran'),
});
export type FileLink = z.infer<typeof FileLink>;

export const ProjectFile = z.object({
  project: z.string(),
  path: z.string().describe('Within the project where it can be'),
  state: z.enum(FILE_STATES),
  kind: z.enum(FILE_KINDS),
  reason: z.string(),
  because_of: text.describe('The file that makes it stale'),
  run_order: amount.describe('Its place, from 1, among the do-files of its project to run again'),
  in_cycle: z.boolean().describe('It and its neighbours in that order read each other’s files'),
  left_over: z.boolean().describe('The latest run of the do-file that wrote it did not write it'),
  outside: z.boolean().describe('It lies outside the project, and is not looked at'),
  runs: z.number().describe('The calls of a do-file, or the runs that wrote another file'),
  run_id: text.describe('The run in which a do-file last ran, or that last wrote another file'),
  ran_at: time.nullable(),
  duration_ms: amount,
  modified_at: time.nullable(),
  bytes: amount,
  written_by: FileLink.nullable().describe('The do-file that last wrote it'),
  reads: z.array(FileLink),
  writes: z.array(FileLink),
});
export type ProjectFile = z.infer<typeof ProjectFile>;

export const FileCoverage = z.object({
  project: z.string(),
  on_disk: z.boolean().describe('False for a bundle, and for a folder that cannot be read'),
  moved: z.boolean().describe('Some latest attempts ran at another path, so times on disk are not used for them'),
  search_stopped: z.boolean().describe('The search for do-files met a limit, so some that never ran may be missing'),
  unseen_do_files: z.number().describe('Do-files whose latest attempt has no log to show what it read and wrote'),
  unresolved_paths: z.number().describe('Paths in latest attempts that hold a macro whose value is not known'),
});
export type FileCoverage = z.infer<typeof FileCoverage>;

export const Files = z.object({ files: z.array(ProjectFile), coverage: z.array(FileCoverage) });
export type Files = z.infer<typeof Files>;

export const Preview = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), text: z.string(), cut: z.boolean() }),
  z.object({ kind: z.literal('image'), media_type: z.string(), base64: z.string() }),
  z.object({ kind: z.literal('none'), reason: z.string() }),
]);
export type Preview = z.infer<typeof Preview>;

const FileEvent = z.object({
  access: z.enum(['run', 'read', 'write']),
  run: RunSummary,
  line: amount,
  basis: FileLink.shape.basis,
});

export const FileView = z.object({
  file: ProjectFile,
  overwritten_by: FileLink.nullable().describe('The do-file that first replaced it when it was an input'),
  inputs: z.array(ProjectFile).describe('What a do-file reads'),
  outputs: z.array(ProjectFile).describe('What a do-file writes'),
  readers: z.array(ProjectFile).describe('The do-files that read it'),
  history: z.array(FileEvent).describe('The latest, newest first'),
  history_total: z.number(),
  differs: z.boolean().describe('A do-file is not the code of its latest attempt'),
  preview: Preview.nullable().describe('As it is on disk now. Null for data and other inputs, which are never opened'),
});
export type FileView = z.infer<typeof FileView>;

export const FileRuns = z.object({
  path: z.string(),
  outside: z.boolean(),
  basis: FileLink.shape.basis,
  runs: z.number(),
});
export type FileRuns = z.infer<typeof FileRuns>;

const FileList = z.object({ files: z.array(FileRuns), total: z.number() });

export const DataAccess = z.object({
  projects: z.array(
    z.object({
      project: z.string(),
      read: FileList.describe('By do-files'),
      inspected: FileList.describe('By calls that describe a data file'),
      wrote_outside: FileList,
      unseen_runs: z.number().describe('Runs of do-files for which no log shows what they read and wrote'),
      unresolved_paths: z.number(),
    }),
  ),
  search_stopped: z.boolean().describe('The search of a folder for projects met a limit, so some may be missing'),
});
export type DataAccess = z.infer<typeof DataAccess>;
