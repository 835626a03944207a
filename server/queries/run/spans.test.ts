import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newRun, streamNamed } from '../../../e2e/support/runs.ts';
import { Study } from '../../../e2e/support/study.ts';
import { readLine } from '../../../shared/model/read-line.ts';
import { waterfallRows } from '../../../shared/waterfall/rows.ts';
import { buildSpans } from './spans.ts';

const WHOLE = [
  'tools/call stata_do',
  '  prepare_request',
  '  execution',
  '    input_validation',
  '    snapshot',
  '    process_execution',
  '    audit_finalize',
  '  result_formatting',
];

const outline = (spans) =>
  waterfallRows(spans, 0).map(
    ({ span, depth }) =>
      `${'  '.repeat(depth)}${span.name.replace('stata_do.', '')}${span.duration_ms === null ? ' (open)' : ''}`,
  );

async function spansOf(call, damage = () => {}) {
  const study = new Study();
  const id = study.writer.write(call);
  damage(study);
  return (await study.open().view(id)).spans;
}

test('a whole run is drawn from its spans, with nothing inferred', async () => {
  const spans = await spansOf({ kind: 'ok' });
  expect(outline(spans)).toEqual(WHOLE);
  expect(spans.filter((span) => span.basis !== 'span' || span.parent_inferred)).toEqual([]);
});

test('checkpoints alone give the same tree, with its parents marked as inferred', async () => {
  const spans = await spansOf({ kind: 'ok', durationMs: 5000 }, (study) => study.remove('debug/traces.jsonl'));
  expect(outline(spans)).toEqual(WHOLE);
  expect(spans.map((span) => span.parent_inferred)).toEqual([false, ...Array(7).fill(true)]);
  expect(spans[5].duration_ms).toBeCloseTo(5000, -1);
});

test('a killed run keeps its open steps around the ones that ended', async () => {
  expect(outline(await spansOf({ kind: 'killed' }))).toEqual([
    'tools/call stata_do (open)',
    '  prepare_request',
    '  execution (open)',
    '    input_validation',
    '    snapshot',
    '    process_execution (open)',
  ]);
});

test('spans whose parent never arrived keep their place', async () => {
  const spans = await spansOf({ kind: 'killed' }, (study) => study.remove('debug/checkpoints.jsonl'));
  expect(outline(spans)).toEqual([
    'tools/call stata_do (open)',
    '  prepare_request',
    '  input_validation',
    '  snapshot',
  ]);
  expect(spans.map((span) => span.parent_inferred)).toEqual([false, false, true, true]);
});

test('a run without debug records is one bar from its ledger', async () => {
  expect(await spansOf({ kind: 'crash', standalone: true })).toMatchObject([
    { name: 'stata_do', basis: 'ledger', failed: true, start_ms: 0 },
  ]);
});

test('any ids and times give one tree that holds every span once', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 'root of run', 'traces:1', null);
  const record = fc.record({
    span_id: id,
    parent_span_id: id,
    kind: fc.constantFrom('INTERNAL', 'INTERNAL', 'INTERNAL', 'SERVER'),
    event: fc.constantFrom(null, null, 'started', 'completed', 'slow'),
    name: fc.constantFrom('x.prepare_request', 'x.other'),
    start_time_unix_nano: fc.nat(9).map((ms) => ms * 1e6),
    duration_ms: fc.nat(9),
  });
  const isOneTree = (records) => {
    const lines = records.map((fields, index) => {
      const [text, file] = [JSON.stringify({ schema_version: 1, ...fields }), fields.event ? 'checkpoints' : 'traces'];
      return { file, line: index + 1, text, ...readLine(text, streamNamed(file)) };
    });
    const spans = buildSpans(newRun('run', 'study'), lines);
    expect(new Set(spans.map((span) => span.span_id)).size).toBe(spans.length);
    expect(spans.filter((span) => span.parent_span_id === null)).toEqual([spans[0]]);
    expect(waterfallRows(spans, 0)).toHaveLength(spans.length);
  };
  fc.assert(fc.property(fc.array(record, { maxLength: 8 }), isOneTree), { seed: 1, numRuns: 1000 });
});
