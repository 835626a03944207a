// Integrity names each cause once, with the do-files and runs that it touches.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { openApp } from '../commands/app.ts';
import { run } from '../commands/command.ts';
import { unzip } from '../commands/unzip.ts';
import { scratch } from '../support/scratch.ts';
import { Study } from '../support/study.ts';

const DO = 'audit/stata_do.jsonl';
const SECURITY = 'audit/security.jsonl';
const METADATA = 'snapshot/metadata.jsonl';

const system = vi.hoisted(() => ({ isShort: false }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const openSync = (...args) => {
    if (system.isShort) throw Object.assign(new Error('Too many open files'), { code: 'EMFILE', syscall: 'open' });
    return fs.openSync(...args);
  };
  return { ...fs, openSync };
});

/** Three runs of two do-files, then a block. */
function goodStudy() {
  const study = new Study();
  const ids = [
    study.writer.write({ kind: 'ok', file: 'clean.do', logName: 'first', code: 'display 1\ndisplay 2\n' }),
    study.writer.write({ kind: 'ok', file: 'clean.do', logName: 'second', code: 'display 1\ndisplay 2\n' }),
    study.writer.write({ kind: 'ok', file: 'tables.do', logName: 'third', code: 'display 3\n' }),
    study.writer.write({ kind: 'blocked', file: 'erase.do' }),
  ];
  study.writer.write({ kind: 'help' });
  return { study, ids };
}

const objects = (study) => readdirSync(study.file('snapshot/objects')).map((name) => `snapshot/objects/${name}`);
const firstObject = (study) => `snapshot/objects/${JSON.parse(study.lines(METADATA)[0]).sha256}.do`;
const empty = (study, name) => [study.write(name, ''), study.rest(name)];

async function integrityOf(study) {
  const { get } = await openApp([study.path]);
  const [project] = (await get('/api/integrity')).json().projects;
  return { ...project, issues: project.groups.flatMap((group) => group.issues) };
}

describe('one cause is one issue', () => {
  const RAN = ['clean.do', 'tables.do'];
  test.each([
    ['a deleted ledger', (s) => s.remove(DO), 'audit_ledgers_missing', DO, 4, [...RAN, 'erase.do']],
    ['an empty ledger', (s) => empty(s, DO), 'ledger_empty', DO, 4, [...RAN, 'erase.do']],
    ['a deleted security ledger', (s) => s.remove(SECURITY), 'audit_ledgers_missing', SECURITY, 1, ['erase.do']],
    ['a deleted index of saved code', (s) => s.remove(METADATA), 'executed_snapshot_missing', METADATA, 3, RAN],
    ['an empty index of saved code', (s) => empty(s, METADATA), 'ledger_empty', METADATA, 3, RAN],
    [
      'a deleted folder of code',
      (s) => s.remove('snapshot/objects'),
      'snapshot_object_missing',
      'snapshot/objects',
      3,
      RAN,
    ],
    ['a deleted folder of logs', (s) => s.remove('stata-mcp-log'), 'log_missing', 'stata-mcp-log', 3, RAN],
    [
      'altered code that ran twice',
      (s) => s.write(firstObject(s), 'x\n'),
      'snapshot_hash_mismatch',
      METADATA,
      2,
      ['clean.do'],
    ],
    ['an empty log', (s) => empty(s, 'stata-mcp-log/third.log'), 'log_missing', DO, 1, ['tables.do']],
  ])('%s', async (_, damage, code, file, run_count, do_files) => {
    const { study } = goodStudy();
    damage(study);
    const { issues } = await integrityOf(study);
    expect(issues).toMatchObject([{ code, file, run_count }]);
    expect(issues[0].do_files.toSorted()).toEqual(do_files.toSorted());
  });

  test('line ends that a checkout converted', async () => {
    const { study } = goodStudy();
    for (const name of [...objects(study), DO, METADATA]) study.write(name, study.read(name).replaceAll('\n', '\r\n'));
    const { issues } = await integrityOf(study);
    expect(issues).toMatchObject([{ run_count: 3, message: expect.stringMatching(/line ends.*autocrlf/) }]);
  });

  test('saved code that a cloud drive has not downloaded', async () => {
    const { study, ids } = goodStudy();
    empty(study, firstObject(study));
    const { issues, valid } = await integrityOf(study);
    expect(valid).toBe(false);
    expect(issues).toMatchObject([{ run_ids: ids.slice(0, 2), message: expect.stringMatching(/empty.*downloaded/) }]);
  });

  test('each run that it touches says so', async () => {
    const { study, ids } = goodStudy();
    study.write(firstObject(study), 'x\n');
    const views = await Promise.all(ids.slice(0, 3).map((id) => study.open().view(id)));
    expect(views.map(({ limitations }) => limitations.map(({ code }) => code))).toEqual([
      ['snapshot_hash_mismatch'],
      ['snapshot_hash_mismatch'],
      [],
    ]);
  });
});

describe('a copy of a ledger', () => {
  test.each(['audit/Copy of stata_do.jsonl', 'audit/backup.jsonl', 'audit/stata_do 2.jsonl'])(
    'is told by its content, as %s',
    async (copy) => {
      const { study } = goodStudy();
      copyFileSync(study.file(DO), study.file(copy));
      expect(await study.open().issues()).toEqual([`warning ledger_copy ${copy}`]);
    },
  );

  test('of the index of saved code is told in the same way', async () => {
    const { study } = goodStudy();
    copyFileSync(study.file(METADATA), study.file('snapshot/metadata (1).jsonl'));
    expect(await study.open().issues()).toEqual(['warning ledger_copy snapshot/metadata (1).jsonl']);
  });

  test.each(['audit/Copy of stata_do.jsonl', 'audit/stata_do (conflicted copy).jsonl'])(
    'that contradicts its original is an error, whichever is read first: %s',
    async (copy) => {
      const { study, ids } = goodStudy();
      const original = study.read(DO);
      study.write(copy, original);
      study.patch(copy, 2, { event: 'timeout' });
      study.write(DO, `${study.lines(DO)[0]}\n`);
      const live = await study.watch();
      study.append(DO, original.slice(study.read(DO).length));

      for (const opened of [live, study.open()]) {
        expect(await opened.issues()).toEqual([`error terminal_event_count ${copy}:2`, `warning ledger_copy ${copy}`]);
        expect((await opened.view(ids[0])).status).toBe('completed');
      }
    },
  );

  test('that contradicts a decision is an error', async () => {
    const { study } = goodStudy();
    const copy = 'audit/security (1).jsonl';
    study.write(copy, study.read(SECURITY));
    study.patch(copy, 1, { risk_type: 'package_management' });
    expect(await study.open().issues()).toContain(`error security_event_id_duplicate ${copy}:1`);
  });
});

describe('while it is watched', () => {
  test('a ledger that was restored unharmed is still guarded', async () => {
    const { study } = goodStudy();
    const opened = await study.watch();
    const whole = study.read('audit/help.jsonl');
    study.remove('audit/help.jsonl');
    expect(await opened.issues()).toEqual(['error ledger_rewritten audit/help.jsonl']);
    study.write('audit/help.jsonl', whole);
    expect(await opened.issues()).toEqual([]);

    study.writer.write({ kind: 'help', traced: false });
    await opened.ids();
    study.write('audit/help.jsonl', whole);
    expect(await opened.issues()).toEqual(['error ledger_rewritten audit/help.jsonl']);
  });

  test('a shortage of file descriptors leaves no trace once it has passed', async () => {
    const { study } = goodStudy();
    const opened = await study.watch();
    system.isShort = true;
    const during = await opened.issues().finally(() => {
      system.isShort = false;
    });
    expect(during).toContainEqual(expect.stringContaining('error file_unreadable'));
    expect(await opened.issues()).toEqual([]);
    expect((await opened.summaries()).slice(0, 3).map(({ outcome }) => outcome)).toEqual(['ok', 'ok', 'ok']);
  });

  test('saved code that is altered, and then put back, is followed', async () => {
    const { study } = goodStudy();
    const opened = await study.watch();
    const code = study.read(firstObject(study));
    expect(await opened.issues()).toEqual([]);
    study.write(firstObject(study), 'x');
    expect(await opened.issues()).toEqual([`error snapshot_hash_mismatch ${METADATA}:1`]);
    study.write(firstObject(study), code);
    expect(await opened.issues()).toEqual([]);
  });

  test('evidence that is deleted is gone, and not merely unwritten', async () => {
    const { study } = goodStudy();
    const { get } = await openApp([study.path]);
    study.remove('.');
    const [{ valid, groups }] = (await get('/api/integrity')).json().projects;
    expect(valid).toBe(false);
    expect(groups).toMatchObject([
      { code: 'artifact_root_missing', issues: [{ message: expect.stringContaining('was deleted') }] },
    ]);
    expect((await get('/api/status')).json().projects[0].unread).toBeGreaterThan(0);
  });
});

describe('nothing says that no tool was called', () => {
  test.each([
    ['empty ledgers', (s) => [DO, SECURITY, METADATA, 'audit/help.jsonl'].map((name) => empty(s, name))],
    ['ledgers that are gone', (s) => s.remove('audit')],
  ])('of %s', async (_, damage) => {
    const { study } = goodStudy();
    damage(study);
    const { stderr, code } = await run(['runs', study.path]);
    expect(stderr).not.toContain('No tool has been called');
    expect(stderr).toContain('verify');
    expect(code).toBe(1);
  });

  test('of saved code with no ledger', async () => {
    const { study } = goodStudy();
    for (const name of ['audit', 'debug', METADATA]) study.remove(name);
    expect(await integrityOf(study)).toMatchObject({ valid: false, issues: [{ code: 'audit_ledgers_missing' }] });
  });
});

test('a bundle whose line ends were converted says so, and not that it was changed', async () => {
  const stored = join(import.meta.dirname, '..', 'fixtures', 'format-1', 'bundle.zip');
  const bundle = unzip(readFileSync(stored), scratch().path);
  for (const entry of readdirSync(bundle, { recursive: true, withFileTypes: true }).filter((found) => found.isFile())) {
    const path = join(entry.parentPath, entry.name);
    writeFileSync(path, readFileSync(path, 'latin1').replaceAll('\n', '\r\n'), 'latin1');
  }
  const { issues } = JSON.parse((await run(['verify', bundle, '--json'])).stdout);
  const errors = issues.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining('line ends')]);
});

test('verify names the do-file, and lists every warning when asked as the page says', async () => {
  const study = new Study();
  study.writer.write({ kind: 'ok', file: 'kept.do' });
  for (let count = 0; count < 12; count++) study.writer.write({ kind: 'ok', file: 'tables.do', keepLog: false });
  expect((await run(['verify', study.path])).stdout).toContain('tables.do');
  expect(JSON.parse((await run(['verify', study.path, '--json'])).stdout).issues).toHaveLength(12);
});
