import { describe, expect, test } from 'vitest';
import { Opened } from '../../../e2e/support/opened.ts';
import { newRun } from '../../../e2e/support/runs.ts';
import { Study } from '../../../e2e/support/study.ts';
import { DAY, HOUR, MINUTE } from '../../../shared/base/time.ts';
import { VtCodeWriter } from '../../demo/writer/vtcode-writer.ts';
import { facetsFor } from './facets.ts';
import { histogramOf } from './histogram.ts';
import { overviewFor, overviewOf } from './overview.ts';
import { securityFor } from './security.ts';

const NOON = Date.UTC(2026, 8, 1, 12);
const runWith = ({ id = 'id', project = 'study', ...fields }) => newRun(id, project, fields);

function studyOf(...calls) {
  const study = new Study();
  for (const [index, call] of calls.entries()) study.writer.write({ at: NOON + index * HOUR, ...call });
  return study;
}

describe('the overview', () => {
  test('counts results, files and return codes', async () => {
    const study = studyOf(
      { kind: 'stata_error', file: 'a.do', rc: 111, message: 'no x' },
      { kind: 'blocked', file: 'a.do' },
      { kind: 'ok', file: 'a.do' },
      { kind: 'ok', file: 'slow.do', durationMs: 20_000, keepLog: false },
      { kind: 'data_info', file: 'panel.dta' },
    );
    expect(await overviewFor(study.open().workspace, '')).toMatchObject({
      runs: 5,
      results: { ok: 1, completed: 1, running: 0, unclear: 1, blocked: 1, failed: 1 },
      completed: 4,
      hidden_failures: 1,
      completed_unknown: 1,
      slowest: [{ path: 'slow.do' }, { path: 'a.do' }],
      most_retried: [{ path: 'a.do', runs: 3, problems: 2 }],
      data_files: [{ path: 'panel.dta', runs: 1 }],
      return_codes: [{ value: '111', count: 1, message: 'no x' }],
      clients: [{ value: 'example-client', count: 5 }],
    });
  });

  test('gives percentiles by nearest rank, leaving out runs without a duration', () => {
    const durations = [null, ...Array.from({ length: 200 }, (_, index) => 200 - index)];
    const runs = durations.map((durationMs) => runWith({ tool: 'help', durationMs }));
    expect(overviewOf(runs, []).durations).toEqual([
      { tool: 'help', runs: 200, p50: 100, p90: 180, p99: 198, max: 200 },
    ]);
  });

  test('shows connections, newest first, although no tool was called and a process id came back', async () => {
    const study = new Study();
    for (const pid of [7, 8, 7]) study.writer.connect({ pid });
    const overview = await overviewFor(study.open().workspace, '');
    expect(overview).toMatchObject({ runs: 0, connection_count: 3 });
    expect(overview.connections.map(({ process_id, requests }) => [process_id, requests])).toEqual([
      [7, 2],
      [8, 2],
      [7, 2],
    ]);
    expect(overview.connections[0]).toMatchObject({
      started_at: expect.stringContaining('T09:00:04'),
      protocols: ['2025-11-25'],
      spans: [{ name: 'initialize', offset_ms: 0 }, { name: 'tools/list' }],
    });
  });
});

describe('security', () => {
  test('tells prevented from inconsistent, and counts a decision without a run', async () => {
    const blocked = (file) => ({ kind: 'blocked', file });
    const study = studyOf(blocked('a.do'), blocked('a.do'), blocked('b.do'), blocked('gone.do'));
    study.patch('audit/stata_do.jsonl', 6, { executed: true });
    for (const line of [8, 7]) study.splice('audit/stata_do.jsonl', line);
    expect(await securityFor(study.open().workspace, '')).toMatchObject({
      decisions: { prevented: 2, warned: 0, inconsistent: 1 },
      without_run: 1,
      by_risk: [{ value: 'dangerous_command', counts: { prevented: 2, inconsistent: 1 } }],
      by_source: [{ value: 'a.do' }, { value: 'b.do', counts: { inconsistent: 1 } }],
      repeated: [{ path: 'a.do', blocks: 2 }],
      latest_blocks: ['b.do', 'a.do', 'a.do'].map((source_path) => ({ source_path })),
    });
  });

  test('counts a run once, however many decisions it has', async () => {
    const study = studyOf({ kind: 'blocked', file: 'a.do' });
    const decision = JSON.parse(study.lines('audit/security.jsonl')[0]);
    study.append('audit/security.jsonl', `${JSON.stringify({ ...decision, security_event_id: 'second' })}\n`);
    const { runs, by_risk } = await securityFor(study.open().workspace, '');
    expect([runs, Object.values(by_risk[0].counts).reduce((sum, count) => sum + count)]).toEqual([1, 1]);
  });

  test('ends a period without the guard only at a do-file that the guard checked', async () => {
    const off = { kind: 'ok', guardOff: true };
    const study = studyOf(off, { kind: 'help' }, { kind: 'ok', standalone: true }, off, { kind: 'ok' }, off);
    const { guard_off } = await securityFor(study.open().workspace, '');
    expect(guard_off.map(({ from, until, runs }) => [from.slice(11, 16), until.slice(11, 16), runs])).toEqual([
      ['17:00', '17:00', 1],
      ['12:00', '15:00', 2],
    ]);
  });

  test("counts VT Code's blocks and flags", async () => {
    const file = new Study().file('tools.jsonl');
    const writer = new VtCodeWriter(file);
    for (const reason of ['policy', 'sandbox', 'sandbox'])
      writer.write({ tool: 'shell', at: NOON, status: 'blocked', reason });
    writer.write({ tool: 'fetch', at: NOON, injectionFlagged: true });
    expect((await securityFor(new Opened(file).workspace, '')).vtcode).toMatchObject({
      blocks: 3,
      reasons: [
        { value: 'sandbox', count: 2 },
        { value: 'policy', count: 1 },
      ],
      flagged: 1,
      latest_flagged: [{ tool: 'fetch' }],
    });
  });
});

test('a facet that is filtered on still offers its other values', async () => {
  const study = studyOf({ kind: 'ok' }, { kind: 'blocked' }, { kind: 'help' }, { kind: 'read_log_blocked' });
  const { facets } = await facetsFor(study.open().workspace, 'status:blocked -tool:read_log');
  expect(facets.tool).toEqual([{ value: 'stata_do', count: 1 }]);
  expect(facets.status).toEqual([
    { value: 'completed', count: 2 },
    { value: 'blocked', count: 1 },
  ]);
});

describe('the histogram', () => {
  const runsAt = (...times) => times.map((startedAt) => runWith({ startedAt, result: 'ok' }));
  const barsOf = ({ bins }) => bins.map(({ start, counts }) => `${start.slice(5, 16)} ${counts.ok}`);

  test("begins its bins at the reader's midnight, and leaves out runs without a time", () => {
    const histogram = histogramOf(runsAt(0, NOON, NOON + 7 * HOUR, NOON + 8 * HOUR, NOON + 3 * DAY), 4, 345 * MINUTE);
    expect(histogram.bin_ms).toBe(DAY);
    expect(barsOf(histogram)).toEqual(['08-31T18:15 1', '09-01T18:15 2', '09-02T18:15 0', '09-03T18:15 1']);
  });

  test('has no bin for no runs, one for one, and few for any span', () => {
    expect(barsOf(histogramOf([], 60, 0))).toEqual([]);
    expect(barsOf(histogramOf(runsAt(NOON), 60, 0))).toEqual(['09-01T12:00 1']);
    expect(histogramOf(runsAt(1, Date.UTC(9999, 0)), 60, -HOUR).bins.length).toBeLessThanOrEqual(62);
  });
});
