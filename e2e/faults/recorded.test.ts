import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findIssues, verificationOf } from '../../server/integrity/verify.ts';
import { codeOf } from '../../server/views/code.ts';
import { facetsFor, overviewFor, securityFor } from '../../server/views/insight.ts';
import { RunView } from '../../shared/api/run-view.ts';
import { FIXTURE, fingerprint, idOf, RECORDED_RUNS } from '../support/evidence.ts';
import { Opened } from '../support/opened.ts';
import { scratch } from '../support/scratch.ts';

const fixture = new Opened(FIXTURE);

/** Every other scenario has no outcome. runs.json says what truly happened in each. */
const OUTCOMES = {
  ok: `completed snapshot_reuse edited_rerun shared_log_second guard_disabled_warning concurrent_a_slow_watchdog
    concurrent_b sigkill standalone_completed`,
  stata_error: 'stata_r111 standalone_r111',
  timed_out: 'mcp_timeout standalone_timeout',
  crashed: 'mcp_nonzero_exit standalone_nonzero_exit',
  not_started: 'missing_dofile nan_argument',
  step_failed: 'data_info_corrupt_file',
  unknown: 'shared_log_first sigint_async_server standalone_keyboard_interrupt',
};
const outcomeOf = (scenario) =>
  Object.keys(OUTCOMES).find((outcome) => OUTCOMES[outcome].split(/\s+/).includes(scenario)) ?? null;

describe('evidence recorded from the real producer', () => {
  test('lists every run once, in order', async () => {
    expect(await fixture.ids()).toEqual(RECORDED_RUNS.map((run) => run.run_id));
  });

  test.each(RECORDED_RUNS)(
    '$scenario is $status, with its true outcome',
    async ({ run_id, scenario, tool, status }) => {
      const view = RunView.parse(await fixture.view(run_id));
      expect(view).toMatchObject({ tool, status, outcome: outcomeOf(scenario), outcome_pending: false });
      expect(view.result === 'ok').toBe(status === 'completed' && view.outcome === 'ok');
      expect(view.sentence).not.toContain('\n');
    },
  );

  test.each([
    ['completed', 'Stata ran sample.do to its end with no error.'],
    ['stata_r111', 'Recorded as completed, but Stata stopped with r(111): variable tenure not found.'],
    ['mcp_timeout', 'Recorded as completed, but Stata ran out of time at its limit of 2.0 s.'],
    ['mcp_nonzero_exit', 'Recorded as completed, but Stata did not exit normally.'],
    ['missing_dofile', 'Recorded as completed, but Stata never started on appendix.do.'],
    ['shared_log_first', 'whether returns.do worked is unknown, because its log was overwritten'],
    ['data_info_corrupt_file', 'but the step “Reading the file” failed with ValueError.'],
    ['block_guard_command_pattern_macro', 'housekeeping.do has forbidden commands on lines 2, 3 and 5.'],
    [
      'block_parse_error',
      'Blocked before Stata started: labels.do has code that the guard could not follow on line 3.',
    ],
    ['block_read_log', 'Blocked before anything was read: diary.log lies outside the allowed folders.'],
    ['sigkill', 'No ending was recorded after the step “Stata at work” began'],
  ])('%s opens with "%s"', async (scenario, words) => {
    expect((await fixture.view(idOf(scenario))).sentence).toContain(words);
  });

  test('is valid, and warns only of the overwritten log and the killed run', async () => {
    expect(await fixture.issues()).toEqual([
      'warning log_overwritten audit/stata_do.jsonl:8',
      'warning terminal_event_missing audit/stata_do.jsonl:39',
    ]);
    expect(verificationOf(fixture.project, await findIssues(fixture.project))).toMatchObject({
      valid: true,
      checked: { runs: 39, security_events: 12, snapshot_records: 18, debug_records: 444 },
    });
  });

  test('marks the failing line and the flagged lines in verified code', async () => {
    const code = async (scenario) => codeOf(fixture.project, await fixture.run(idOf(scenario))).view;
    expect(await code('stata_r111')).toMatchObject({ state: 'verified', failing_line: 4 });
    expect(await code('block_guard_command_pattern_macro')).toMatchObject({ flagged_lines: [2, 3, 5] });
    expect((await code('completed')).project_file).toEqual({ path: 'code/sample.do', state: 'changed' });
  });

  test.each([
    ['snapshot_reuse', 'previous_attempt', 'completed'],
    ['snapshot_reuse', 'next_attempt', 'edited_rerun'],
    ['read_log_ok', 'log_of', 'shared_log_second'],
    ['shared_log_second', 'read_by', 'read_log_ok'],
    ['block_path_boundary', 'next_calls', 'block_package_management'],
  ])('%s links by %s to %s', async (scenario, link, other) => {
    const { related } = await fixture.view(idOf(scenario));
    expect([related[link]].flat()[0].run_id).toBe(idOf(other));
  });

  test('keeps raw text, and the stacks of a slow call', async () => {
    expect((await fixture.view(idOf('nan_argument'))).records[0].text).toContain('"timeout":NaN');
    const { watchdog } = await fixture.view(idOf('concurrent_a_slow_watchdog'));
    expect(watchdog[0].delay_seconds).toBe(30);
    expect(watchdog[0].threads[0].frames.at(-1)).toContain('watchdog.py');
  });

  test('adds up in the overview, the security page and the facets', async () => {
    const { workspace } = fixture;
    expect(await overviewFor(workspace, '')).toMatchObject({
      runs: 39,
      hidden_failures: 7,
      results: { ok: 8, blocked: 11 },
      return_codes: [{ value: '111', count: 2, message: 'variable tenure not found' }],
    });
    expect(await securityFor(workspace, '')).toMatchObject({
      decisions: { prevented: 11, warned: 1, inconsistent: 0 },
      guard_off: [{ runs: 1 }],
    });
    expect((await facetsFor(workspace, 'status:blocked')).facets.tool).toEqual([
      { value: 'get_data_info', count: 5 },
      { value: 'stata_do', count: 5 },
      { value: 'read_log', count: 1 },
    ]);
  });
});

const TIME = /"(\d{4}-[\d-]+T[\d:]+)(\.\d+)?\+00:00"/g;
const inKathmandu = (_, whole, fraction = '') =>
  `"${new Date(Date.parse(`${whole}Z`) + 345 * 60_000).toISOString().slice(0, 19)}${fraction}+05:45"`;
const onWindows = (text) =>
  text.replace(/"(\w+)":"\/home\/researcher([^"]*)"/g, (_, key, rest) => {
    const path = `C:/Users/O'Brien 王${rest}`;
    return `"${key}":${JSON.stringify(/snapshot|log_path/.test(key) ? path : path.replaceAll('/', '\\'))}`;
  });

function rewrittenCopy(rewrite, name?) {
  const project = scratch().copyOfFixture(name);
  const files = readdirSync(project, { recursive: true }).filter((file) => /\.jsonl(\.\d)?$/.test(file));
  for (const file of files) writeFileSync(join(project, file), rewrite(readFileSync(join(project, file), 'utf8')));
  return project;
}

describe('the forms that files take', () => {
  const essence = async (opened) => ({
    issues: (await findIssues(opened.project)).map(({ code, run_id }) => [code, run_id]),
    runs: (await opened.views()).map((view) => [
      ...[view.run_id, view.status, view.outcome, view.started_at, view.sentence, view.records.length],
      view.source_path?.replace(/^.*(researcher|王)/, ''),
      view.spans.map((span) => [span.name, span.parent_span_id, span.start_ms]),
    ]),
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['blank lines', (text) => `\n${text.replaceAll('\n', '\n \t\n\n')}`],
    ['no final newline', (text) => text.trimEnd()],
    ['times in Z', (text) => text.replaceAll('+00:00"', 'Z"')],
    ['another offset', (text) => text.replace(TIME, inKathmandu)],
    ['raw line separators in a value', (text) => text.replaceAll('"schema_version"', '"x":"\u2028\u0085",$&')],
    ['Windows paths', onWindows],
  ])('%s, in a non-ASCII folder, gives the clean result and is left as it was', async (_, rewrite) => {
    const project = rewrittenCopy(rewrite, "工资 d'été [1]");
    const before = fingerprint(project);
    expect(await essence(new Opened(project))).toEqual(await essence(fixture));
    expect(fingerprint(project)).toEqual(before);
  });

  test.each([
    ['with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['without one', (text) => Buffer.from(text, 'utf16le')],
    ['big-endian', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('UTF-16 %s is named as the cause, once for each file', async (_, rewrite) => {
    const issues = await findIssues(new Opened(rewrittenCopy(rewrite)).project);
    expect(issues.map(({ message }) => message)).toEqual(Array(14).fill(expect.stringContaining('UTF-16')));
  });
});
