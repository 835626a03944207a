import { describe, expect, test } from 'vitest';
import { codeOf } from '../../server/queries/code.ts';
import { facetsFor } from '../../server/queries/insight/facets.ts';
import { overviewFor } from '../../server/queries/insight/overview.ts';
import { securityFor } from '../../server/queries/insight/security.ts';
import { findIssues, verificationOf } from '../../server/queries/integrity/verify.ts';
import { RunView } from '../../shared/api/run-view.ts';
import { english } from '../../shared/messages/english.ts';
import { FIXTURE, idOf, RECORDED_RUNS } from '../support/evidence.ts';
import { Opened } from '../support/opened.ts';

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
    expect(verificationOf(fixture.project, await findIssues(fixture.project), english)).toMatchObject({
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
