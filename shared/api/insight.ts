import { z } from 'zod';
import { amount, text, time } from '../base/schemas.ts';
import { EFFECTS, RESULTS } from '../model/vocabulary.ts';
import { RunSummary } from './runs.ts';

export const Count = z.object({ value: z.string(), count: z.number() });
export type Count = z.infer<typeof Count>;

export const Facets = z.object({ facets: z.record(z.string(), z.array(Count)) });
export type Facets = z.infer<typeof Facets>;

export const ResultCounts = z.record(z.enum(RESULTS), z.number());
export type ResultCounts = z.infer<typeof ResultCounts>;

export const Histogram = z.object({
  bin_ms: z.number(),
  bins: z.array(z.object({ start: time, counts: ResultCounts })),
});
export type Histogram = z.infer<typeof Histogram>;

export const Connection = z.object({
  project: z.string(),
  process_id: amount,
  started_at: time.nullable(),
  protocols: z.array(z.string()),
  requests: z.number(),
  spans: z.array(z.object({ name: z.string(), offset_ms: amount, duration_ms: amount, failed: z.boolean() })),
});
export type Connection = z.infer<typeof Connection>;

const FileActivity = z.object({
  project: z.string(),
  path: z.string(),
  runs: z.number(),
  problems: z.number(),
  longest_ms: z.number(),
});
export type FileActivity = z.infer<typeof FileActivity>;

export const Overview = z.object({
  runs: z.number(),
  results: ResultCounts,
  completed: z.number(),
  hidden_failures: z.number().describe('Recorded as completed, but shown by the rest of the evidence to have failed'),
  completed_unknown: z.number().describe('Recorded as completed, with no log left to confirm it'),
  durations: z.array(
    z.object({
      tool: z.string(),
      runs: z.number(),
      p50: z.number(),
      p90: z.number(),
      p99: z.number(),
      max: z.number(),
    }),
  ),
  slowest: z.array(FileActivity),
  most_retried: z.array(FileActivity),
  data_files: z.array(FileActivity),
  return_codes: z.array(Count.extend({ message: text.describe('The latest message with this code') })),
  clients: z.array(Count),
  connections: z.array(Connection).describe('The latest, newest first'),
  connection_count: z.number(),
});
export type Overview = z.infer<typeof Overview>;

export const EffectCounts = z.record(z.enum(EFFECTS), z.number());
export type EffectCounts = z.infer<typeof EffectCounts>;

const DecisionGroup = z.object({ value: z.string(), counts: EffectCounts });
export type DecisionGroup = z.infer<typeof DecisionGroup>;

export const Security = z.object({
  runs: z.number().describe('Runs with a security decision'),
  decisions: EffectCounts.describe('Runs with a decision of each effect'),
  without_run: z.number().describe('Decisions whose run is in no ledger, whatever the query'),
  by_risk: z.array(DecisionGroup),
  by_stage: z.array(DecisionGroup),
  by_source: z.array(DecisionGroup.extend({ project: z.string() })),
  guard_off: z.array(z.object({ project: z.string(), from: time, until: time, runs: z.number() })),
  repeated: z.array(z.object({ project: z.string(), path: z.string(), blocks: z.number() })),
  latest_blocks: z.array(RunSummary),
  vtcode: z.object({
    blocks: z.number(),
    reasons: z.array(Count),
    flagged: z.number(),
    latest_flagged: z.array(RunSummary),
  }),
});
export type Security = z.infer<typeof Security>;
