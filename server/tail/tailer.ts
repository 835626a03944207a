import { posix } from 'node:path';
import { getOrAdd } from '../../shared/base/collections.ts';
import { LAYOUT, ledgersAmong, rotationsAmong } from '../../shared/formats/statamcp/layout.ts';
import type { Problem } from '../../shared/model/issue.ts';
import { isDurableStream, type Stream } from '../../shared/model/vocabulary.ts';
import type { Folder, OpenFile } from '../system/folder.ts';
import type { Advance, LineHandler } from './line-cursor.ts';
import { identityOf, isUnchanged, stampOf, TailedFile, wrongFormOf } from './tailed-file.ts';

export interface TailListener {
  handlerFor(file: TailedFile): LineHandler;
  forget(file: TailedFile): void;
}

/** A rotating file and its backups. */
interface Family {
  readonly stream: Stream;
  readonly folder: string;
  readonly liveName: string;
  readonly files: Map<string, TailedFile>;
  readonly forgotten: Set<string>;
  /** How its files looked before the last complete pass. */
  stamps: string | null;
}

interface Member {
  readonly name: string;
  readonly identity: string | null;
  readonly key: string;
}

/** After this many rotations in a row have overtaken a scan, the next scan takes over. */
const MOST_PASSES = 8;

/** Delivers each line of every evidence file once. It trusts only what it reads, never an event. */
export class Tailer {
  /** Set when lines already delivered no longer stand. Only a new tailer can go on from there. */
  isStale = false;
  /** Durable files that shrank, changed or vanished. */
  readonly rewritten = new Set<TailedFile>();
  readonly folderProblems = new Map<string, Problem>();
  readonly #folder: Folder;
  readonly #listener: TailListener;
  readonly #durable = new Map<string, TailedFile>();
  readonly #grown = new Set<TailedFile>();
  readonly #families: readonly Family[];
  readonly #hasLedgers: boolean;

  constructor(folder: Folder, vtCodeFile: string | null, listener: TailListener) {
    const family = (stream: Stream, inFolder: string, liveName: string): Family => ({
      stream,
      folder: inFolder,
      liveName,
      files: new Map(),
      forgotten: new Set(),
      stamps: null,
    });
    this.#folder = folder;
    this.#listener = listener;
    this.#hasLedgers = vtCodeFile === null;
    this.#families =
      vtCodeFile === null
        ? [family('checkpoints', LAYOUT.debug, 'checkpoints.jsonl'), family('traces', LAYOUT.debug, 'traces.jsonl')]
        : [family('vtcode', '.', vtCodeFile)];
  }

  get files(): TailedFile[] {
    return [...this.#durable.values(), ...this.#families.flatMap((family) => [...family.files.values()])];
  }

  bytesOnDisk(): number {
    const names = [...this.#listDurable().keys(), ...this.#families.flatMap((family) => this.#listFamily(family))];
    return names.reduce((sum, name) => sum + (this.#folder.stat(name)?.size ?? 0), 0);
  }

  /** Reads whatever is new, pausing after each chunk. */
  *scan(): Generator<void> {
    yield* this.#scanDurable();
    let changed = false;
    for (const family of this.#families) changed = (yield* this.#scanFamily(family)) || changed;
    // A run that began meanwhile may have debug records here already; this picks up its start.
    if (changed) yield* this.#scanDurable();
  }

  /** A scan trusts a file that grew. This compares its every byte with the disk, to catch an edit under an append. */
  *recheck(): Generator<void> {
    for (const file of [...this.#grown]) {
      this.#grown.delete(file);
      if (this.#hasChanged(file)) this.#invalidate(file);
      yield;
    }
  }

  *#scanDurable(): Generator<void> {
    const listed = this.#listDurable();
    for (const file of this.#durable.values()) {
      if (listed.has(file.name) || this.folderProblems.has(posix.dirname(file.name))) continue;
      if (file.cursor.offset > 0) this.#invalidate(file);
      else this.#durable.delete(file.name);
    }
    for (const [name, stream] of listed) {
      const file = getOrAdd(this.#durable, name, () => new TailedFile(name, stream));
      const [before, now] = [file.seen, this.#folder.stat(name)];
      if (isUnchanged(before, now)) continue;
      const merelyGrew = before && now && now.ino === before.ino && now.size > before.size;
      if (merelyGrew) this.#grown.add(file);
      if (!merelyGrew && this.#hasChanged(file)) this.#invalidate(file);
      else if (!this.isStale && (yield* this.#readOn(file, () => true))) file.seen = now;
    }
  }

  /** Returns whether anything had changed. */
  *#scanFamily(family: Family): Generator<void, boolean> {
    for (let pass = 0; pass < MOST_PASSES && !this.isStale; pass++) {
      const names = this.#listFamily(family);
      const stamps = names.map((name) => `${name} ${stampOf(this.#folder.stat(name))}`).join();
      if (stamps === family.stamps) return pass > 0;

      const members = this.#identify(names);
      // A file that a sync tool or a passing error had hidden was not rotated away after all.
      this.isStale ||= members.some(({ key }) => family.forgotten.has(key));
      if (this.isStale) break;
      let overtaken = false;
      for (const [index, { name, identity, key }] of members.entries()) {
        const file = getOrAdd(family.files, key, () => new TailedFile(name, family.stream));
        file.name = name;
        const { offset } = file.cursor;
        const finished = yield* this.#readOn(file, (open) => identityOf(open) === identity);
        overtaken ||= !finished && file.problem === null;
        // VT Code's identical rows are numbered as they are read, so none may come after those of a newer file.
        if (family.stream === 'vtcode' && file.cursor.offset > offset)
          this.isStale ||= members.slice(index + 1).some((newer) => family.files.get(newer.key)?.cursor.offset);
      }
      // A listing taken during a rotation can miss a file, so none is given up until two listings agree.
      const keys = new Set(members.map(({ key }) => key));
      if (overtaken || !areSame(members, this.#identify(this.#listFamily(family)))) continue;
      for (const [key, file] of family.files) if (!keys.has(key)) this.#forget(family, key, file);
      if ([...family.files.values()].every((file) => file.problem === null)) family.stamps = stamps;
      break;
    }
    return true;
  }

  /** Returns whether the end was reached. It is not when the name has passed to another file, or cannot be read. */
  *#readOn(file: TailedFile, isStillIt: (open: OpenFile) => boolean): Generator<void, boolean> {
    const handle = this.#listener.handlerFor(file);
    for (;;) {
      const reading = this.#folder.open(file.name, (open): Advance | 'other' | Problem => {
        if (!isStillIt(open)) return 'other';
        if (open.size !== file.size || file.restingSince === 0)
          file.restingSince = Math.min(Date.now(), open.modifiedAt || 1);
        file.size = open.size;
        return (file.cursor.offset === 0 ? wrongFormOf(open) : null) ?? file.cursor.advance(open, handle);
      });
      const advance = reading.state === 'read' ? reading.value : null;
      file.problem = reading.state === 'refused' ? reading.problem : typeof advance === 'object' ? advance : null;
      if (advance === 'rewritten') this.#invalidate(file);
      if (advance === 'extended') this.isStale = true;
      if (advance !== 'more') return advance === 'done';
      yield;
    }
  }

  #hasChanged(file: TailedFile): boolean {
    if (file.cursor.offset === 0) return false;
    const reading = this.#folder.open(file.name, (open) => file.cursor.stillHolds(open));
    return reading.state === 'read' && !reading.value;
  }

  #invalidate(file: TailedFile): void {
    this.isStale = true;
    if (isDurableStream(file.stream)) this.rewritten.add(file);
  }

  #forget(family: Family, key: string, file: TailedFile): void {
    family.files.delete(key);
    if (file.cursor.offset > 0) family.forgotten.add(key);
    file.gone = true;
    // VT Code's rows are the runs themselves, and identical rows are numbered, so the rest are read afresh.
    if (family.stream === 'vtcode' && file.cursor.offset > 0) this.isStale = true;
    else this.#listener.forget(file);
  }

  #identify(names: readonly string[]): Member[] {
    const seen = new Map<string, number>();
    return names.map((name) => {
      const reading = this.#folder.open(name, identityOf);
      const identity = reading.state === 'read' ? reading.value : null;
      const ordinal = seen.get(identity ?? name) ?? 0;
      seen.set(identity ?? name, ordinal + 1);
      return { name, identity, key: `${identity ?? name} ${ordinal}` };
    });
  }

  #listDurable(): Map<string, Stream> {
    if (!this.#hasLedgers) return new Map();
    const metadata = ledgersAmong(this.#list(LAYOUT.snapshots)).filter((name) => name.startsWith('metadata'));
    return new Map<string, Stream>([
      ...ledgersAmong(this.#list(LAYOUT.ledgers)).map((name) => [`${LAYOUT.ledgers}/${name}`, 'ledger'] as const),
      ...metadata.map((name) => [`${LAYOUT.snapshots}/${name}`, 'snapshots'] as const),
    ]);
  }

  #listFamily({ folder, liveName }: Family): string[] {
    return rotationsAmong(this.#list(folder), liveName).map((name) => posix.join(folder, name));
  }

  #list(name: string): string[] {
    const listing = this.#folder.list(name);
    if (listing.state === 'refused') this.folderProblems.set(name, listing.problem);
    else this.folderProblems.delete(name);
    return listing.state === 'read' ? listing.value : [];
  }
}

function areSame(a: readonly Member[], b: readonly Member[]): boolean {
  return a.length === b.length && a.every(({ name, key }, index) => name === b[index]?.name && key === b[index]?.key);
}
