import { describe, expect, test } from 'vitest';
import { VtCodeWriter } from '../../server/demo/writer/vtcode-writer.ts';
import { codeOf } from '../../server/queries/code.ts';
import { facetsFor } from '../../server/queries/insight/facets.ts';
import { histogramOf } from '../../server/queries/insight/histogram.ts';
import { overviewFor } from '../../server/queries/insight/overview.ts';
import { securityFor } from '../../server/queries/insight/security.ts';
import { selectRuns } from '../../server/queries/select.ts';
import { Facets, Histogram, Overview, Security } from '../../shared/api/insight.ts';
import { RunView } from '../../shared/api/run-view.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { waterfallRows } from '../../shared/waterfall/rows.ts';
import { Opened } from '../support/opened.ts';
import { Study } from '../support/study.ts';

const DO = 'audit/stata_do.jsonl';
const HELP = 'audit/help.jsonl';
const TRACES = 'debug/traces.jsonl';
const CHECKPOINTS = 'debug/checkpoints.jsonl';

/** An object that cannot be turned into text stands for whatever is interpolated without a check. */
const ODD_VALUES = [undefined, null, true, -1, 1e300, '', '__proto__', [null], { toString: 1, valueOf: 1 }];

/** The value, with one field at any depth given each odd value in turn. */
function* mutationsOf(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    for (const odd of [...ODD_VALUES, ...mutationsOf(value[key])]) {
      yield Array.isArray(value) ? value.with(Number(key), odd) : { ...value, [key]: odd };
    }
  }
}

/** Asks for all that the pages ask for, and holds each answer against its schema. */
async function askEverything(opened) {
  const { workspace, project } = opened;
  await opened.issues();
  const views = await opened.views();
  for (const view of views) {
    RunView.parse(view);
    expect(view.sentence).not.toMatch(/undefined|\bnull\b|NaN|\[object/);
    expect(waterfallRows(view.spans, 0)).toHaveLength(view.spans.length);
    codeOf(project, await opened.run(view.run_id));
  }
  Overview.parse(await overviewFor(workspace, ''));
  Security.parse(await securityFor(workspace, ''));
  Facets.parse(await facetsFor(workspace, '-word -code:x -risk:x -file:x -sha:0 -session:x -args:0'));
  Histogram.parse(histogramOf(workspace.runs, 60, 0));
  return views;
}

describe('every field with every wrong type', () => {
  test.each([
    ['a start', { kind: 'stata_error', logName: 'main', timeoutSeconds: 9 }, DO, '"started"'],
    ['an ending', { kind: 'stata_error', guardOff: true }, DO, '"completed"'],
    ['an ending with an error', { kind: 'crash', standalone: true }, DO, '"failed"'],
    ['a decision', { kind: 'blocked' }, 'audit/security.jsonl', '"decision"'],
    ['a snapshot record', { kind: 'killed' }, 'snapshot/metadata.jsonl', '"sha256"'],
    ['an open checkpoint', { kind: 'killed' }, CHECKPOINTS, 'process_execution'],
    ['a failed checkpoint', { kind: 'data_info_step_failed' }, CHECKPOINTS, '"failed"'],
    ['a watchdog record', { kind: 'ok', durationMs: 31_000 }, CHECKPOINTS, '"slow"'],
    ['a failed span', { kind: 'data_info_step_failed' }, TRACES, '"ERROR"'],
    ['a handshake span', { kind: 'help' }, TRACES, '"initialize"'],
  ])('in %s leaves every answer well formed', async (_, call, name, mark) => {
    const study = new Study();
    study.writer.connect();
    const id = study.writer.write(call);
    const lines = study.lines(name);
    const line = lines.findIndex((text) => text.includes(mark)) + 1;
    const mutations = [...mutationsOf(JSON.parse(lines[line - 1]))].map((record) => JSON.stringify(record));

    // Each mutation gets a copy of the whole run under an id of its own, so that one reading covers them all.
    const idOf = (index) => `${id.slice(0, -4)}${String(index).padStart(4, '0')}`;
    for (const { name: file } of (await study.watch()).project.files) {
      const original = study.lines(file);
      const copies = mutations.map((text, index) =>
        (file === name ? original.with(line - 1, text) : original).join('\n').replaceAll(id, idOf(index)),
      );
      study.write(file, `${copies.join('\n')}\n`);
    }
    const listed = new Set((await askEverything(study.open())).map((view) => view.run_id));
    expect(mutations.filter((_, index) => !listed.has(idOf(index)))).toEqual([]);
  });

  test('in a VT Code row leaves the row listed', async () => {
    const study = new Study();
    const call = { tool: 'shell', at: 1e12, args: { command: 'ls' }, status: 'blocked', reason: 'no', result: 'x' };
    new VtCodeWriter(study.file('tools.jsonl')).write({ ...call, mcp: { transport: 'http', address: 'a', port: 1 } });
    const rows = [...mutationsOf(JSON.parse(study.read('tools.jsonl')))].map((row) => JSON.stringify(row));
    study.write('tools.jsonl', rows.join('\n'));
    expect(await askEverything(new Opened(study.file('tools.jsonl')))).toHaveLength(rows.length);
  });
});

test.each(['__proto__', 'constructor', 'toString'])('%s is a name like any other', async (name) => {
  const study = new Study();
  const id = study.writer.write({ kind: 'blocked', traced: false });
  for (const file of [DO, 'audit/security.jsonl']) {
    const names = new RegExp(`"(?:${id}|stata_do|example-client|dangerous_command|guard|pattern|dofile_path)"`, 'g');
    study.write(file, study.read(file).replace(names, `"${name}"`));
  }
  const opened = study.open();
  const [view] = await askEverything(opened);
  expect(view).toMatchObject({ run_id: name, tool: name, risk_type: name, decisions: [{ standing: 'prevented' }] });
  expect(Object.keys(view.input)).toEqual([name]);
  expect((await facetsFor(opened.workspace, '')).facets.tool).toEqual([{ value: name, count: 1 }]);
  expect(await selectRuns(opened.workspace, `tool:${name} client:${name} risk:${name} id:${name}`)).toHaveLength(1);
  expect(await opened.issues()).toEqual([]);
});

function helpWithInput(json) {
  const study = new Study();
  const id = study.writer.write({ kind: 'help' });
  study.splice(HELP, 1, study.lines(HELP)[0].replace(/"input":\{.*?\}/, `"input":${json}`));
  return { opened: study.open(), id };
}

test('bare NaN and Infinity are values, and the same words inside a text are left alone', async () => {
  const { opened, id } = helpWithInput('{"a":NaN,"b":[-Infinity,Infinity],"c":"say \\"NaN\\" \\\\"}');
  expect((await opened.view(id)).input).toEqual({ a: 'NaN', b: ['-Infinity', 'Infinity'], c: 'say "NaN" \\' });
  expect(await opened.issues()).toEqual([]);
});

test('nesting is cut at the limit, and the raw record keeps all of it', async () => {
  const nested = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  const [view] = await askEverything(helpWithInput(nested).opened);
  expect(JSON.stringify(view.input).indexOf('"')).toBe(LIMITS.nestingDepth);
  expect(view.records[0].text.includes(nested)).toBe(true);
});

test('a snapshot is found by its hash, never at the path that its record names', async () => {
  const study = new Study();
  const id = study.writer.write({ kind: 'ok', file: 'main.do', code: 'display 1\n' });
  study.write('../../outside.do', 'display 1\n');
  const outside = study.file('../../outside.do');
  study.patch('snapshot/metadata.jsonl', 1, { snapshot_path: outside, original_path: outside });
  for (const name of ['snapshot/objects', '../main.do']) study.remove(name);
  const opened = study.open();
  expect(codeOf(opened.project, await opened.run(id)).view).toMatchObject({ state: 'missing', text: null });
});

test('a record of a later schema is shown raw beside its run, and never interpreted', async () => {
  const study = new Study();
  const id = study.writer.write({ kind: 'help' });
  study.patch(HELP, 2, { schema_version: 2 });
  const view = await study.open().view(id);
  expect([view.status, view.records[1].kind]).toEqual(['incomplete', 'unread']);
  expect(view.limitations.map(({ code }) => code)).toEqual(['terminal_event_missing', 'unsupported_schema']);
});
