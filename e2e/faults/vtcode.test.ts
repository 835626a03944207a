import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VtCodeWriter } from '../../server/demo/writer/vtcode-writer.ts';
import { selectRuns } from '../../server/queries/select.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { Opened } from '../support/opened.ts';
import { Study } from '../support/study.ts';

const FILE = 'tools.jsonl';
const AT = Date.UTC(2026, 8, 1, 9);

function auditFile() {
  const study = new Study();
  const writer = new VtCodeWriter(study.file(FILE));
  let calls = 0;
  return {
    study,
    writer,
    call: (fields = {}) => writer.write({ tool: 'read_file', at: AT + 1000 * calls++, durationMs: 250, ...fields }),
    rotate: () => renameSync(study.file(FILE), study.file(`${FILE}.1`)),
    open: () => new Opened(study.file(FILE)),
  };
}

test('each status has its counterpart, and a start is inferred from the end', async () => {
  const { call, open } = auditFile();
  for (const status of ['success', 'failure', 'timeout', 'cancelled', 'blocked']) call({ status });
  const views = await open().views();
  expect(views.map(({ status }) => status)).toEqual(['completed', 'failed', 'timeout', 'cancelled', 'blocked']);
  expect(views[0]).toMatchObject({
    started_at: '2026-09-01T09:00:00.000000+00:00',
    ended_at: '2026-09-01T09:00:00.250000+00:00',
    outcome: null,
    limitations: [{ code: 'start_inferred' }],
  });
});

test('a block gives its reason, its flag and every field of its row', async () => {
  const { study, call, open } = auditFile();
  call({
    tool: 'shell',
    args: { command: 'rm\n  -r x' },
    status: 'blocked',
    reason: 'Denied.',
    injectionFlagged: true,
  });
  study.patch(FILE, 1, { added_later: [1] });
  const [view] = await open().views();
  expect(view.sentence).toBe(
    'Blocked: shell on rm -r x. The reason given is Denied. VT Code flagged its result as a possible prompt injection.',
  );
  expect(view.vtcode).toEqual(JSON.parse(study.read(FILE)));
});

test('a command is shown as it was typed, not as a path', async () => {
  const { call, open } = auditFile();
  call({ tool: 'shell', args: { command: './run.sh "a\\.b"' } });
  const opened = open();
  const [{ sentence, source_path }] = await opened.views();
  expect(sentence).toBe('Recorded as completed: shell on ./run.sh "a\\.b".');
  expect(await selectRuns(opened.workspace, writeTerm('file', source_path))).toHaveLength(1);
});

test('ids are unique among identical rows, and survive rotation, restarts and CRLF', async () => {
  const { study, call, rotate, open } = auditFile();
  call();
  study.repeat(FILE, 1);
  call();
  const live = open();
  const ids = await live.ids();
  expect(ids).toEqual([ids[0], `${ids[0]}_2`, expect.stringMatching(/^vt_[0-9a-f]{16}$/)]);

  rotate();
  study.write(FILE, `${study.lines(`${FILE}.1`)[0]}\r\n`);
  const afterRotation = ids.toSpliced(2, 0, `${ids[0]}_3`);
  expect([await live.ids(), await open().ids()]).toEqual([afterRotation, afterRotation]);
  expect((await live.view(ids[2])).records).toMatchObject([{ file: `${FILE}.1`, line: 3 }]);
});

test('rows leave with their backup, and neither that nor an emptied file is an issue', async () => {
  const { study, call, rotate, open } = auditFile();
  call();
  rotate();
  call();
  const live = open();
  const [, kept] = await live.ids();
  study.remove(`${FILE}.1`);
  expect(await live.ids()).toEqual([kept]);
  study.write(FILE, '');
  study.rest(FILE);
  expect([await live.ids(), await live.issues()]).toEqual([[], []]);
});

test('a row that is still in the buffer appears once, when it is whole', async () => {
  const { study, call, open } = auditFile();
  call();
  const row = study.read(FILE);
  study.write(FILE, row.slice(0, 12));
  const live = open();
  expect(await live.ids()).toEqual([]);
  study.append(FILE, row.slice(12, -1));
  const ids = await live.ids();
  study.append(FILE, '\n');
  expect([ids.length, await live.ids(), await live.issues()]).toEqual([1, ids, []]);
});

test('a row keeps its id when it is appended onto a torn piece, or onto a row without its newline', async () => {
  const { study, call, open } = auditFile();
  for (let count = 0; count < 3; count++) call();
  const ids = await open().ids();
  const [first, second, third] = study.lines(FILE);
  study.write(FILE, `${first.slice(0, 50)}${first}\n${second}${third}\n`);
  const opened = open();
  expect(await opened.ids()).toEqual(ids);
  expect((await opened.views()).map(({ vtcode }) => JSON.stringify(vtcode))).toEqual([first, second, third]);
  expect(await opened.issues()).toEqual([`error malformed_json ${FILE}:1`, `error malformed_json ${FILE}:2`]);
});

test('a call links to its session, and to its repeats with whether their result changed', async () => {
  const { writer, call, open } = auditFile();
  const args = { path: 'notes.md' };
  call({ args, result: 'old' });
  call({ args, tool: 'delete_file' });
  writer.nextTurn();
  call({ args, result: 'old' });
  writer.nextSession();
  call({ args, result: 'new' });
  const views = await open().views();
  const { session_calls, repeats } = views[2].related;
  expect(session_calls.map(({ turn_id }) => turn_id)).toEqual(['turn-1', 'turn-1', 'turn-2']);
  expect(repeats.map(({ run_id, same_result }) => [run_id, same_result])).toEqual([
    [views[0].run_id, true],
    [views[3].run_id, false],
  ]);
});

test('a long turn is shown whole from any of its calls', async () => {
  const { call, open } = auditFile();
  for (let count = 0; count < 130; count++) call();
  const opened = open();
  const ids = await opened.ids();
  for (const id of [ids[3], ids[120]]) {
    const { turns, session_calls } = (await opened.view(id)).related;
    expect([turns, session_calls.length]).toEqual([[{ turn_id: 'turn-1', calls: 130 }], 130]);
  }
});
