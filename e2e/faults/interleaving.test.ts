import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { VtCodeWriter } from '../../server/demo/writer/vtcode-writer.ts';
import { Folder } from '../../server/system/folder.ts';
import { NEWLINE } from '../../server/tail/line-cursor.ts';
import { Opened } from '../support/opened.ts';
import { Study } from '../support/study.ts';

const BACKUPS = 2;

/** Writes a finished file again, piece by piece. Like its producer, it rotates only between lines. */
class Replay {
  #written = 0;

  constructor(study, name, bytes) {
    Object.assign(this, { study, name, bytes });
  }

  write(count) {
    const piece = this.bytes.subarray(this.#written, this.#written + count);
    if (piece.length > 0) this.study.append(this.name, piece);
    this.#written += piece.length;
  }

  finishLine() {
    this.write(this.bytes.indexOf(NEWLINE, this.#written) + 1 - this.#written);
  }

  /** Pauses after each rename, so that a scan can see a rotation half done. */
  *rotate() {
    this.finishLine();
    if (/^(audit|snapshot)/.test(this.name) || this.#written === this.bytes.length) return;
    for (let age = BACKUPS - 1; age >= 0; age--) {
      const from = this.study.file(age === 0 ? this.name : `${this.name}.${age}`);
      if (existsSync(from)) renameSync(from, this.study.file(`${this.name}.${age + 1}`));
      yield;
    }
  }
}

const action = fc.record({
  kind: fc.constantFrom('piece', 'piece', 'lines', 'lines', 'rotate'),
  file: fc.nat(20),
  bytes: fc.integer({ min: 1, max: 3000 }),
});
/** For each scan, how many steps the writers take before it, and then before each file or folder that it reads. */
const schedule = fc.array(fc.tuple(fc.nat(6), fc.array(fc.nat(2), { maxLength: 25, size: 'max' })), {
  minLength: 10,
  maxLength: 25,
});

function* play(replays, actions) {
  for (const { kind, file, bytes } of actions) {
    const replay = replays[file % replays.length];
    if (kind === 'rotate') yield* replay.rotate();
    else replay.write(bytes);
    if (kind === 'lines') replay.finishLine();
    yield;
  }
  for (const replay of replays) {
    replay.write(Infinity);
    yield;
  }
}

async function scanWhileWriting(opened, writing, scans) {
  const take = (steps = 0) => Array.from({ length: steps }, () => writing.next());
  let during = [];
  for (const method of ['open', 'list']) {
    const original = Folder.prototype[method];
    vi.spyOn(Folder.prototype, method).mockImplementation(function (...given) {
      take(during.pop());
      return original.apply(this, given);
    });
  }
  for (const [before, meanwhile] of scans) {
    take(before);
    during = [...meanwhile];
    await opened.workspace.refresh();
  }
  vi.restoreAllMocks();
  Array.from(writing);
}

afterEach(() => vi.restoreAllMocks());

/** Only a reader that saw a debug record can be sure that it was rotated away, so the notes on that may differ. */
async function everythingIn(opened) {
  const isCertain = ({ code }) => !code.startsWith('debug_');
  const views = await opened.views();
  return {
    views: views.map((view) => ({ ...view, limitations: view.limitations.filter(isCertain) })),
    issues: (await opened.issues()).sort(),
    records: opened.project.files.map(({ name, records }) => `${name} ${records}`).sort(),
  };
}

function holdsForAnyInterleaving(finished, names, pathOf, runCount) {
  const property = async (actions, scans) => {
    const study = new Study();
    cpSync(finished.path, study.path, { recursive: true });
    for (const name of names) rmSync(study.file(name));
    const replays = names.map((name) => new Replay(study, name, readFileSync(finished.file(name))));
    const live = new Opened(pathOf(study));
    await scanWhileWriting(live, play(replays, actions), scans);

    const expected = await everythingIn(new Opened(pathOf(study)));
    expect(await everythingIn(live)).toEqual(expected);
    expect(expected.views.length).toEqual(runCount);
  };
  const actions = fc.array(action, { minLength: 40, maxLength: 120, size: 'max' });
  return fc.assert(fc.asyncProperty(actions, schedule, property), { seed: 1, numRuns: 25, endOnFailure: true });
}

test('appends, split writes, rotations and scans in any order give what one reading of the folder gives', async () => {
  const finished = new Study();
  finished.writer.connect();
  const calls = [
    { kind: 'stata_error', logName: 'main', file: '工资/año.do' },
    { kind: 'blocked' },
    { kind: 'data_info_step_failed' },
    { kind: 'ok', logName: 'main', guardOff: true },
    { kind: 'read_log' },
    { kind: 'timeout' },
    { kind: 'ok' },
    { kind: 'killed' },
  ];
  for (const call of calls) finished.writer.write(call);
  const names = ['audit', 'snapshot', 'debug'].flatMap((folder) =>
    readdirSync(finished.file(folder)).flatMap((name) => (name.endsWith('.jsonl') ? `${folder}/${name}` : [])),
  );
  await holdsForAnyInterleaving(finished, names, (study) => study.path, calls.length);
});

test('the same holds for a VT Code file, whose rows leave with their backup', async () => {
  const finished = new Study();
  const writer = new VtCodeWriter(finished.file('tools.jsonl'));
  for (let row = 0; row < 24; row++)
    writer.write({ tool: 'read_file', at: 1e12 + row, args: { path: `año${row % 3}` } });
  finished.write('tools.jsonl', finished.read('tools.jsonl').repeat(2));
  await holdsForAnyInterleaving(finished, ['tools.jsonl'], (study) => study.file('tools.jsonl'), expect.any(Number));
});
