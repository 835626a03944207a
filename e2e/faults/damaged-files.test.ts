import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, renameSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Folder } from '../../server/system/folder.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { fingerprint } from '../support/evidence.ts';
import { IGNORES_PERMISSIONS, IS_WINDOWS, Study } from '../support/study.ts';

const HELP = 'audit/help.jsonl';
const TRACES = 'debug/traces.jsonl';

/** Two calls for help, whose ledger takes the damage, and then a do-file that must not be harmed. */
function threeRuns(options = {}) {
  const study = new Study(options);
  const ids = [
    { kind: 'help', traced: false },
    { kind: 'help', traced: false },
    { kind: 'ok', logName: 'main' },
  ].map((call) => study.writer.write(call));
  return { study, ids };
}

describe('the root', () => {
  test('is found when it is created late', async () => {
    const study = new Study();
    const opened = await study.watch();
    expect(await opened.issues()).toEqual(['error artifact_root_missing']);
    const id = study.writer.write({ kind: 'ok' });
    expect(await opened.ids()).toEqual([id]);
    expect(await opened.issues()).toEqual([]);
  });

  test('takes its runs along when it is deleted, and raises nothing once it is back whole', async () => {
    const { study, ids } = threeRuns();
    const opened = await study.watch();
    const aside = join(study.path, 'aside');
    renameSync(study.file('.'), aside);
    expect(await opened.ids()).toEqual([]);
    expect(await opened.issues()).toEqual(['error artifact_root_missing']);
    cpSync(aside, study.file('.'), { recursive: true });
    expect(await opened.ids()).toEqual(ids);
    expect(await opened.issues()).toEqual([]);
  });

  test('shows only the new runs when another is put in its place between two scans', async () => {
    const [{ study }, other] = [threeRuns(), threeRuns({ seed: 2 })];
    const opened = await study.watch();
    renameSync(other.study.file('.'), study.remove('.'));
    expect(await opened.ids()).toEqual(other.ids);
    expect(await opened.issues()).toEqual(
      [HELP, 'audit/stata_do.jsonl', 'snapshot/metadata.jsonl'].map((name) => `error ledger_rewritten ${name}`),
    );
  });
});

describe('a ledger that is being watched', () => {
  const swapFor = (study, content) => {
    study.write('audit/.incoming', content);
    renameSync(study.file('audit/.incoming'), study.file(HELP));
  };
  const firstRun = (study) => `${study.lines(HELP).slice(0, 2).join('\n')}\n`;

  test.each([
    ['truncated', (s) => truncateSync(s.file(HELP), Buffer.byteLength(firstRun(s))), [0, 2]],
    ['deleted', (s) => s.remove(HELP), [2]],
    ['replaced by a shorter one', (s) => swapFor(s, firstRun(s)), [0, 2]],
    ['replaced by a longer one', (s) => swapFor(s, `${' '.repeat(5000)}\n${firstRun(s)}`), [0, 2]],
    [
      'edited far from its end, and then appended to',
      (s) => s.write(HELP, `${s.read(HELP).replace('mcp', 'xyz')}\n`),
      [0, 1, 2],
    ],
  ])('is reported and read afresh when it is %s', async (_, damage, left) => {
    const { study, ids } = threeRuns();
    const opened = await study.watch();
    damage(study);
    const before = fingerprint(study.path);
    expect(await opened.issues()).toEqual([`error ledger_rewritten ${HELP}`]);
    expect(await opened.ids()).toEqual(left.map((index) => ids[index]));
    expect(await opened.views()).toEqual(await study.open().views());
    expect(fingerprint(study.path)).toEqual(before);
  });

  test('raises nothing when a sync tool replaces it with itself and more', async () => {
    const { study, ids } = threeRuns();
    const whole = study.read(HELP);
    study.write(HELP, firstRun(study));
    const opened = await study.watch();
    swapFor(study, whole);
    expect(await opened.ids()).toEqual(ids);
    expect(await opened.issues()).toEqual([]);
  });
});

const STAND_INS = [
  ['a folder', (path) => mkdirSync(path), true],
  ['a FIFO', (path) => execFileSync('mkfifo', [path]), !IS_WINDOWS],
  ['a link that leads nowhere', (path) => symlinkSync(`${path}.gone`, path), !IS_WINDOWS],
  ['a link to itself', (path) => symlinkSync(path, path), !IS_WINDOWS],
  ['a file without permission', (path) => writeFileSync(path, '{}\n', { mode: 0 }), !IGNORES_PERMISSIONS],
].filter(([, , isPossible]) => isPossible);

describe.each([HELP, TRACES])('in place of %s', (name) => {
  test.each(STAND_INS)(
    '%s is reported, harms no other file, and is forgotten once it is put right',
    async (_, make) => {
      const { study, ids } = threeRuns();
      const live = await study.watch();
      const content = study.read(name);
      make(study.remove(name));
      for (const opened of [live, study.open()]) {
        expect(await opened.issues()).toEqual([`error file_unreadable ${name}`]);
        expect((await opened.view(ids[2])).outcome).toBe('ok');
      }
      study.remove(name);
      study.write(name, content);
      expect(await live.issues()).toEqual([]);
      expect(await live.views()).toEqual(await study.open().views());
    },
  );
});

test('the runs of a ledger that cannot be read are not said to have been removed', async () => {
  const { study } = threeRuns();
  mkdirSync(study.remove('audit/stata_do.jsonl'));
  expect(await study.open().issues()).toEqual(['error file_unreadable audit/stata_do.jsonl']);
});

describe('a folder that cannot be listed is not taken for an empty one', () => {
  test('a file in place of the ledgers', async () => {
    const study = new Study();
    study.write('audit', 'notes');
    expect(await study.open().issues()).toEqual(['error file_unreadable audit']);
  });

  test.skipIf(IS_WINDOWS)('a link to itself in place of the logs', async () => {
    const { study, ids } = threeRuns();
    symlinkSync(study.file('stata-mcp-log'), study.remove('stata-mcp-log'));
    expect((await study.open().view(ids[2])).log.state).toBe('refused');
  });

  test.skipIf(IGNORES_PERMISSIONS)("another user's root", async () => {
    const { study } = threeRuns();
    chmodSync(study.file('.'), 0);
    try {
      expect(await study.open().issues()).toEqual(['error file_unreadable']);
    } finally {
      chmodSync(study.file('.'), 0o700);
    }
  });
});

describe('a writer killed mid-line', () => {
  test('leaves the record that is appended onto its piece readable, wherever it was cut', async () => {
    const { study, ids } = threeRuns();
    const [start, end, ...next] = study.lines(HELP);
    for (let cut = 1; cut <= end.length; cut += cut > end.length - 10 ? 1 : 7) {
      study.write(HELP, `${start}\n${end.slice(0, cut)}`);
      const live = await study.watch();
      study.append(HELP, `${next.join('\n')}\n`);
      const isWhole = cut === end.length;
      expect((await live.summaries()).map(({ status }) => status)).toEqual([
        isWhole ? 'completed' : 'incomplete',
        'completed',
        'completed',
      ]);
      expect((await live.issues())[0]).toBe(`error malformed_json ${HELP}:2`);
      expect((await live.view(ids[1])).limitations[0]).toMatchObject({ code: 'malformed_json', line: 2 });
    }
  });

  test('loses nothing when several newlines in a row went missing', async () => {
    const { study, ids } = threeRuns();
    study.write(HELP, `{"event":"sta${study.lines(HELP).join('')}\n`);
    const opened = study.open();
    expect((await opened.summaries()).map(({ status }) => status)).toEqual(Array(3).fill('completed'));
    expect(await opened.issues()).toEqual([`error malformed_json ${HELP}:1`]);
    expect((await opened.view(ids[0])).lifecycle.map(({ kind }) => kind)).toEqual(['start', 'end']);
  });
});

describe('long lines', () => {
  test('one that is over the limit is passed over in bounded reads, however it arrives', async () => {
    const { study, ids } = threeRuns();
    const records = study.read(HELP);
    study.write(HELP, '{');
    const open = Folder.prototype.open;
    let longestRead = 0;
    const spy = vi.spyOn(Folder.prototype, 'open').mockImplementation(function (name, use) {
      return open.call(this, name, (file) => {
        const read = (offset, length, into) => {
          longestRead = Math.max(longestRead, length);
          return file.read(offset, length, into);
        };
        return use({ ...file, read });
      });
    });
    onTestFinished(() => spy.mockRestore());
    const opened = study.open();
    for (const share of [0.5, 1.5, 3]) {
      truncateSync(study.file(HELP), LIMITS.lineBytes * share);
      await opened.workspace.refresh();
    }
    study.append(HELP, `\n${records}`);
    expect(await opened.issues()).toEqual([`error line_too_long ${HELP}:1`]);
    expect((await opened.view(ids[0])).records.map(({ line }) => line)).toEqual([2, 3]);
    expect(longestRead).toBe(LIMITS.lineBytes + 1);
  });

  test('one that is exactly at the limit is read', async () => {
    const { study, ids } = threeRuns();
    study.patch(HELP, 3, { input: '' });
    const room = LIMITS.lineBytes - Buffer.byteLength(study.lines(HELP)[2]);
    study.patch(HELP, 3, { input: 'x'.repeat(room) });
    const opened = study.open();
    expect(await opened.issues()).toEqual([]);
    expect((await opened.view(ids[1])).input.length).toBe(room);
  });
});
