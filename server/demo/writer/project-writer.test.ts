import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import type { Call } from './calls.ts';
import { ProjectWriter } from './project-writer.ts';

type Row = Record<string, unknown>;

const MIXED_CALLS: Call[] = [{ kind: 'ok' }, { kind: 'data_info' }, { kind: 'blocked' }, { kind: 'timeout' }];

let dir: string;
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), 'writer-'));
});
afterEach(() => rmSync(dir, { recursive: true, force: true }));

const evidence = (file: string): string => join(dir, '.statamcp', file);
const text = (file: string): string => readFileSync(evidence(file), 'utf8');

function rows(file: string): Row[] {
  const lines = text(file).trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

function takeEvidence(): Record<string, string> {
  const names = readdirSync(evidence('.'), { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(evidence(name)).isFile()).map((name) => [name, text(name)]);
  rmSync(evidence('.'), { recursive: true });
  return Object.fromEntries(files);
}

test.each<[Call, string, Row]>([
  [{ kind: 'missing_dofile' }, 'stata_do', { event: 'completed', executed: true }],
  [{ kind: 'crash' }, 'stata_do', { event: 'completed', output: { is_error: false } }],
  [{ kind: 'crash', standalone: true }, 'stata_do', { event: 'failed', error: { phase: 'execution' } }],
  [{ kind: 'timeout', standalone: true }, 'stata_do', { event: 'timeout' }],
  [{ kind: 'killed' }, 'stata_do', { event: 'started' }],
  [{ kind: 'ok', guardOff: true }, 'security', { decision: 'warning', executed: true }],
  [{ kind: 'data_info_step_failed' }, 'get_data_info', { event: 'completed' }],
  [{ kind: 'data_info_blocked' }, 'get_data_info', { event: 'blocked', output: { is_error: false } }],
  [{ kind: 'read_log_blocked' }, 'read_log', { event: 'blocked', executed: false, output: { is_error: true } }],
  [{ kind: 'failed_tool', tool: 'plot' }, 'plot', { event: 'failed', output: { is_error: true } }],
])('%j leaves the expected last line in the %s ledger', (call, ledger, expected) => {
  const id = new ProjectWriter(dir).write(call);
  expect(rows(`audit/${ledger}.jsonl`).at(-1)).toMatchObject({ run_id: id, schema_version: 1, ...expected });
});

test('a Stata error is recorded as completed, and shows only in the log', () => {
  const code = 'use "a.dta"\nsummarize wage\n';
  const error = { stopsAt: 'use', rc: 601, message: 'file a.dta not found' };
  const id = new ProjectWriter(dir).write({
    kind: 'stata_error',
    code,
    logName: 'a',
    at: Date.UTC(2026, 0, 2),
    ...error,
  });
  const hash = createHash('sha256').update(code).digest('hex');

  expect(id).toMatch(/^20260102T000000000\d{3}Z_[0-9a-f]{16}$/);
  expect(rows('audit/stata_do.jsonl')[1]).toMatchObject({ event: 'completed', artifacts: { snapshot_sha256: hash } });
  expect(text(`snapshot/objects/${hash}.do`)).toBe(code);
  const log = text('stata-mcp-log/a.log').replaceAll('\n> ', '');
  expect(log).toContain(`${hash}.do"\n\n. use "a.dta"\nfile a.dta not found\nr(601);`);
  expect(log).not.toContain('summarize');
});

test('findings point at the forbidden lines', () => {
  new ProjectWriter(dir).write({ kind: 'blocked', code: '* shell is only named here\ndo "b.do"\nlist\ncd ..\n' });
  expect(rows('audit/security.jsonl')[0]?.findings).toEqual([
    { line: 2, type: 'pattern' },
    { line: 4, type: 'context' },
  ]);
});

test('debug records are canonical, with children first and closing checkpoints that repeat the time', () => {
  new ProjectWriter(dir).write({ kind: 'ok', durationMs: 45_000 });
  const spans = rows('debug/traces.jsonl');
  const checkpoints = rows('debug/checkpoints.jsonl');

  for (const [index, span] of spans.slice(0, -1).entries()) {
    expect(Object.keys(span)).toEqual(Object.keys(span).sort());
    expect(spans.findIndex((parent) => parent.span_id === span.parent_span_id)).toBeGreaterThan(index);
    const [opening, closing] = checkpoints.filter((checkpoint) => checkpoint.span_id === span.span_id);
    expect(closing).toMatchObject({ event: 'completed', timestamp: opening?.timestamp });
  }
  expect(spans).toHaveLength(8);
  expect(text('debug/traces.jsonl')).toMatch(/"start_time_unix_nano":\d{19},/);
  expect(checkpoints.filter(({ event }) => event === 'slow')).toMatchObject([{ delay_seconds: 30 }]);
});

test('a live call grows its log, and has no ending until it is ended', () => {
  const call = new ProjectWriter(dir).begin({ kind: 'ok', logName: 'a' });
  expect(text('stata-mcp-log/a.log')).not.toContain('. summarize');
  call.step();
  expect(text('stata-mcp-log/a.log')).toContain('. summarize');
  expect(rows('audit/stata_do.jsonl')).toHaveLength(1);
  call.end();
  expect(rows('audit/stata_do.jsonl')[1]).toMatchObject({ run_id: call.runId, event: 'completed' });
});

test('a seed gives the same bytes, batched or not, and rotation keeps three backups', () => {
  const direct = new ProjectWriter(dir, { seed: 7, maxDebugBytes: 2000 });
  for (const call of MIXED_CALLS) direct.write(call);
  const backups = readdirSync(evidence('debug')).filter((name) => name.startsWith('traces.jsonl.'));
  expect(backups.sort()).toEqual(['traces.jsonl.1', 'traces.jsonl.2', 'traces.jsonl.3']);
  expect(statSync(evidence('debug/traces.jsonl.1')).size).toBeLessThanOrEqual(2000);
  const expected = takeEvidence();

  const batched = new ProjectWriter(dir, { seed: 7, maxDebugBytes: 2000 });
  batched.batch(() => {
    for (const call of MIXED_CALLS) batched.write(call);
  });
  expect(takeEvidence()).toEqual(expected);
});
