import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import { FIXTURE, idOf, RECORDED_RUNS } from '../support/evidence.ts';
import { scratch } from '../support/scratch.ts';
import { jsonLines, run } from './command.ts';

const LEDGER = 'audit/stata_do.jsonl';
const warning = (code, line, scenario) => ({
  severity: 'warning',
  code,
  message: expect.any(String),
  file: LEDGER,
  line,
  run_id: idOf(scenario),
  run_count: 1,
  run_ids: [idOf(scenario)],
  openable_run_id: idOf(scenario),
  do_files: [expect.stringMatching(/^code.*do$/)],
});

test('--json gives one line for each path, and exits 1 if any has an error', async () => {
  const damaged = scratch().copyOfFixture('damaged');
  appendFileSync(join(damaged, '.statamcp', 'audit', 'help.jsonl'), 'not json\n');
  const { code, stdout } = await run(['verify', damaged, FIXTURE, '--json']);
  const [first, second, ...more] = jsonLines(stdout);
  expect([code, first.valid, more]).toEqual([1, false, []]);
  expect(first.issues[0]).toMatchObject({ severity: 'error', file: 'audit/help.jsonl', line: 3, run_id: null });
  expect(second).toEqual({
    artifact_root: join(FIXTURE, '.statamcp'),
    valid: true,
    checked: {
      records: 551,
      runs: RECORDED_RUNS.length,
      security_events: 12,
      snapshot_records: 18,
      debug_records: 444,
    },
    issue_counts: { warning: 2 },
    issues: [warning('log_overwritten', 8, 'shared_log_first'), warning('terminal_event_missing', 39, 'sigkill')],
  });
});

test('a folder with no evidence is not valid', async () => {
  const stdout = expect.stringMatching(/^error +artifact_root_missing\n.*Not valid: 1 error/s);
  expect(await run(['verify', scratch().path])).toMatchObject({ code: 1, stdout });
});

test('a seal accepts later runs, and catches an edit that nothing else shows', async () => {
  const [project, seal] = [scratch().copyOfFixture(), join(scratch().path, 'seal.json')];
  const stderr = expect.stringMatching(/^Sealed \d+ files/);
  expect(await run(['seal', project, '--output', seal])).toEqual({ code: 0, stdout: '', stderr });

  new ProjectWriter(project).write({ kind: 'ok', at: Date.UTC(2027, 0, 3) });
  const stdout = expect.stringMatching(/Valid: 0 errors.* 40 runs, held against the seal/);
  expect(await run(['verify', project, '--seal', seal])).toMatchObject({ code: 0, stdout });

  const ledger = join(project, '.statamcp', LEDGER);
  writeFileSync(ledger, readFileSync(ledger, 'utf8').replace('258.32', '258.33'));
  const edited = await run(['verify', project, '--seal', seal, '--json']);
  const errors = JSON.parse(edited.stdout).issues.filter(({ severity }) => severity === 'error');
  expect([edited.code, errors]).toMatchObject([1, [{ code: 'ledger_rewritten', file: LEDGER }]]);
});

test.each([
  [[FIXTURE], /no file at absent\.json/],
  [[FIXTURE, '.'], /one PATH/],
])('a seal that cannot be used with %j is a usage error, never a pass', async (paths, message) => {
  const result = await run(['verify', ...paths, '--seal', 'absent.json']);
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});
