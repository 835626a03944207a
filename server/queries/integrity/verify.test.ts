import { appendFileSync, copyFileSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS, objectFile, Study } from '../../../e2e/support/study.ts';
import { LIMITS } from '../../../shared/base/limits.ts';
import { english } from '../../../shared/messages/english.ts';
import { CHECKS } from '../../../shared/model/issue.ts';
import { inSlices } from '../../system/slices.ts';
import { readExcerpt } from './excerpt.ts';
import { findIssues, waitForRest } from './verify.ts';

/** Lines 1 and 2 ran, 3 and 4 were blocked, 5 and 6 ran with the guard off. */
const DO = 'audit/stata_do.jsonl';
const HELP = 'audit/help.jsonl';
/** Line 1 is the block, line 2 the warning. */
const SECURITY = 'audit/security.jsonl';
const METADATA = 'snapshot/metadata.jsonl';
const TRACES = 'debug/traces.jsonl';
const COPY = 'audit/stata_do (conflicted copy).jsonl';

function goodStudy() {
  const study = new Study();
  study.writer.write({ kind: 'ok', logName: 'first', code: 'display 1\n' });
  study.writer.write({ kind: 'blocked' });
  study.writer.write({ kind: 'ok', logName: 'second', guardOff: true });
  study.writer.write({ kind: 'help', traced: false });
  return study;
}

const record = (study, name, line) => JSON.parse(study.lines(name)[line - 1]);
const firstObject = (study) => objectFile(record(study, METADATA, 1).sha256);
const atRest = (study, name, content) => {
  study.write(name, content);
  study.rest(name);
};

const DAMAGE = [
  ['error artifact_root_missing', (s) => s.remove('.')],
  [
    'warning audit_ledgers_missing audit',
    (s) => ['audit', 'snapshot', 'debug', 'stata-mcp-log'].map((name) => s.remove(name)),
  ],
  [`error file_unreadable ${HELP}`, (s) => mkdirSync(s.remove(HELP))],
  [`error ledger_empty ${HELP}`, (s) => atRest(s, HELP, '')],
  [`warning ledger_copy ${COPY}`, (s) => copyFileSync(s.file(DO), s.file(COPY))],
  [`error malformed_json ${HELP}:3`, (s) => s.append(HELP, '{"event":\n')],
  [`warning malformed_json ${TRACES}:1`, (s) => s.splice(TRACES, 1, s.lines(TRACES)[0].slice(0, -1))],
  [`warning malformed_json ${TRACES}:3`, (s) => s.splice(TRACES, 3, s.lines(TRACES)[2].slice(0, -1))],
  [`error record_not_object ${HELP}:3`, (s) => s.append(HELP, '[1]\n')],
  [`warning record_not_object ${TRACES}:2`, (s) => s.splice(TRACES, 2, 'null')],
  [`warning line_incomplete ${HELP}:3`, (s) => atRest(s, HELP, `${s.read(HELP)}{"event":"sta`)],
  [`error line_too_long ${HELP}:1`, (s) => s.write(HELP, `${'x'.repeat(LIMITS.lineBytes + 1)}\n${s.read(HELP)}`)],
  [`error unsupported_schema ${HELP}:3`, (s) => s.append(HELP, '{"schema_version":2,"run_id":"new"}\n')],
  [`error unsupported_schema ${TRACES}:2`, (s) => s.patch(TRACES, 2, { schema_version: undefined })],
  [`error run_id_missing ${HELP}:3`, (s) => [s.repeat(HELP, 1), s.patch(HELP, 3, { run_id: undefined })]],
  [`error event_unknown ${HELP}:3`, (s) => [s.repeat(HELP, 2), s.patch(HELP, 3, { event: 'paused' })]],
  [`error timestamp_invalid ${DO}:1`, (s) => s.patch(DO, 1, { timestamp: '2026-02-30T09:00:00Z' })],
  [`error timestamp_invalid ${METADATA}:2`, (s) => s.patch(METADATA, 2, { created_at: undefined })],
  [`error run_missing ${METADATA}:1`, (s) => [s.splice(DO, 1), s.splice(DO, 1)]],
  [`error run_missing ${SECURITY}:1`, (s) => [s.splice(DO, 3), s.splice(DO, 3)]],
  [`error started_event_count ${HELP}:1`, (s) => s.splice(HELP, 1)],
  [`error started_event_count ${DO}:7`, (s) => s.repeat(DO, 1)],
  [`error terminal_event_count ${DO}:7`, (s) => s.repeat(DO, 2)],
  [`warning terminal_event_missing ${DO}:1`, (s) => s.splice(DO, 2)],
  [`warning time_inconsistent ${DO}:2`, (s) => s.patch(DO, 2, { timestamp: '2020-01-01T00:00:00Z' })],
  [`warning time_inconsistent ${DO}:1`, (s) => s.patch(DO, 1, { timestamp: '2020-01-01T00:00:00Z' })],
  [`error security_decision_invalid ${SECURITY}:2`, (s) => s.patch(SECURITY, 2, { decision: 'allowed' })],
  [`error security_execution_inconsistent ${SECURITY}:1`, (s) => s.patch(SECURITY, 1, { executed: true })],
  [`error security_execution_inconsistent ${SECURITY}:2`, (s) => s.patch(SECURITY, 2, { executed: false })],
  [
    `error security_event_id_missing ${SECURITY}:3, warning security_event_unlinked ${SECURITY}:3`,
    (s) => [s.repeat(SECURITY, 2), s.patch(SECURITY, 3, { security_event_id: undefined })],
  ],
  [`error security_event_id_duplicate ${SECURITY}:3`, (s) => s.repeat(SECURITY, 1)],
  [
    `error blocked_security_link_missing ${DO}:4, warning security_event_unlinked ${SECURITY}:1`,
    (s) => s.patch(DO, 4, { security_event_ids: [] }),
  ],
  [`error blocked_execution_inconsistent ${DO}:4`, (s) => s.patch(DO, 4, { executed: true })],
  [`error security_link_missing ${DO}:4`, (s) => s.splice(SECURITY, 1)],
  [
    `error security_run_mismatch ${DO}:2`,
    (s) => s.patch(DO, 2, { security_event_ids: [record(s, SECURITY, 2).security_event_id] }),
  ],
  [`error security_tool_mismatch ${DO}:4`, (s) => s.patch(SECURITY, 1, { tool: 'help' })],
  [`error blocked_decision_mismatch ${DO}:4`, (s) => s.patch(SECURITY, 1, { decision: 'warning', executed: true })],
  [`warning security_event_unlinked ${SECURITY}:2`, (s) => s.patch(DO, 6, { security_event_ids: undefined })],
  [`error snapshot_hash_invalid ${METADATA}:1`, (s) => s.patch(METADATA, 1, { sha256: '../../code/analysis' })],
  [`error snapshot_object_missing ${METADATA}:1`, (s) => s.remove(firstObject(s))],
  [`error snapshot_hash_mismatch ${METADATA}:1`, (s) => s.write(firstObject(s), 'display 2\n')],
  [`error snapshot_metadata_duplicate ${METADATA}:3`, (s) => s.repeat(METADATA, 1)],
  [`error snapshot_artifact_mismatch ${METADATA}:1`, (s) => s.patch(METADATA, 1, { size_bytes: 1 })],
  [
    `error snapshot_artifact_mismatch ${DO}:2`,
    (s) => s.patch(DO, 2, { artifacts: { ...record(s, DO, 2).artifacts, snapshot_sha256: 'f'.repeat(64) } }),
  ],
  [`error executed_snapshot_missing ${DO}:2`, (s) => s.splice(METADATA, 1)],
  [`warning log_missing ${DO}:2`, (s) => s.remove('stata-mcp-log/first.log')],
  [`warning log_overwritten ${DO}:2`, (s) => s.writer.write({ kind: 'ok', logName: 'first' })],
];

describe('one kind of damage to a good folder', () => {
  test('there is nothing to report before it', async () => {
    expect(await goodStudy().open().issues()).toEqual([]);
  });

  test.each(DAMAGE)('%s', async (expected, damage) => {
    const study = goodStudy();
    damage(study);
    expect((await study.open().issues()).join(', ')).toBe(expected);
  });

  test('error audit_ledgers_missing, when other files name runs', async () => {
    const study = goodStudy();
    study.remove('audit');
    expect(await study.open().issues()).toContain('error audit_ledgers_missing audit');
  });

  test('error ledger_rewritten', async () => {
    const study = goodStudy();
    const opened = await study.watch();
    study.patch(HELP, 2, { duration_ms: 1 });
    expect(await opened.issues()).toEqual([`error ledger_rewritten ${HELP}`]);
  });

  test('error log_edited', async () => {
    const study = new Study();
    const id = study.writer.write({ kind: 'stata_error', logName: 'main', smcl: false });
    const opened = await study.watch();
    expect([(await opened.view(id)).outcome, await opened.issues()]).toEqual(['stata_error', []]);
    study.write('stata-mcp-log/main.log', study.read('stata-mcp-log/main.log').replaceAll('r(111);', ''));
    expect(await opened.issues()).toEqual([`error log_edited ${DO}:2`]);
    expect((await opened.view(id)).sentence).toMatch(/r\(111\).*seen earlier: the log has since been changed/);
  });

  test.skipIf(IS_WINDOWS)('error evidence_path_outside_root', async () => {
    const study = goodStudy();
    renameSync(study.file(HELP), join(study.path, 'help.jsonl'));
    symlinkSync(join(study.path, 'help.jsonl'), study.file(HELP));
    const opened = study.open();
    expect(await opened.issues()).toEqual([`error evidence_path_outside_root ${HELP}`]);
    expect(await opened.ids()).toHaveLength(3);
  });

  test('the table leaves out only the codes that are tested apart', () => {
    const untested = Object.keys(CHECKS).filter((code) => !DAMAGE.some(([expected]) => expected.includes(` ${code}`)));
    expect(untested).toEqual(['evidence_path_outside_root', 'ledger_rewritten', 'bundle_mismatch', 'log_edited']);
  });
});

test('a conflicted copy counts shared runs once and adds its own', async () => {
  const study = goodStudy();
  copyFileSync(study.file(DO), study.file(COPY));
  copyFileSync(study.file(SECURITY), study.file('audit/security (1).jsonl'));
  study.write(DO, `${study.lines(DO).slice(0, 4).join('\n')}\n`);
  const views = await study.open().views();
  expect(views.map((view) => [view.records[0].file, view.decisions.length, view.limitations.length])).toEqual([
    [DO, 0, 0],
    [DO, 1, 0],
    [COPY, 1, 0],
    [HELP, 0, 1],
  ]);
});

test('a write in progress raises nothing once it is finished', async () => {
  const study = goodStudy();
  const whole = study.read(HELP);
  study.write(HELP, whole.slice(0, -20));
  const opened = await study.watch();
  const waiting = waitForRest(opened.project);
  appendFileSync(study.file(HELP), whole.slice(-20));
  await waiting;
  expect(await opened.issues()).toEqual([]);
});

test('a file of noise lists only so many issues, and counts the rest', async () => {
  const study = goodStudy();
  writeFileSync(study.file(HELP), '1\n'.repeat(LIMITS.listedIssuesPerFile + 7));
  const issues = await findIssues(study.open().project);
  expect(issues).toHaveLength(LIMITS.listedIssuesPerFile + 1);
  expect(english(issues.at(-1).message)).toContain('7 further issues');
});

test('an excerpt shows a line among its neighbours, from evidence files only', async () => {
  const study = goodStudy();
  const { project } = await study.watch();
  const { lines } = await inSlices(readExcerpt(project, DO, 5));
  expect(lines).toEqual([2, 3, 4, 5, 6].map((line) => ({ line, text: study.lines(DO)[line - 1] })));
  await expect(inSlices(readExcerpt(project, '../code/analysis.do', 1))).rejects.toThrow('is not an evidence file');
});
