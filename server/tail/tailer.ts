import { posix } from 'node:path';
import { getOrAdd } from '../../shared/base/collections.ts';
import type { Stream } from '../../shared/model/format.ts';
import type { Issue } from '../../shared/model/issue.ts';
import type { Folder, OpenFile } from '../system/folder.ts';
import type { Advance, LineHandler } from './line-cursor.ts';
import { identityOf, isUnchanged, stampOf, type TailedFile, wrongFormOf } from './tailed-file.ts';

export interface TailListener<File extends TailedFile> {
  newFile(name: string, stream: Stream): File;
  handlerFor(file: File): LineHandler;
  forget(file: File): void;
}

/** A rotating file and its backups. */
interface Family<File> {
  readonly stream: Stream;
  readonly files: Map<string, File>;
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
export class Tailer<File extends TailedFile> {
  /** Set when lines already delivered no longer stand. Only a new tailer can go on from there. */
  isStale = false;
  /** Durable files that shrank, changed or vanished. */
  readonly rewritten = new Set<File>();
  readonly folderIssues = new Map<string, Issue>();
  readonly #folder: Folder;
  readonly #listener: TailListener<File>;
  readonly #durable = new Map<string, File>();
  readonly #grown = new Set<File>();
  readonly #families: readonly Family<File>[];
  readonly #streams: readonly Stream[];

  constructor(folder: Folder, streams: readonly Stream[], listener: TailListener<File>) {
    this.#folder = folder;
    this.#listener = listener;
    this.#streams = streams;
    this.#families = streams
      .filter((stream) => !stream.isDurable)
      .map((stream) => ({ stream, files: new Map(), forgotten: new Set(), stamps: null }));
  }

  get files(): File[] {
    return [...this.#durable.values(), ...this.#families.flatMap((family) => [...family.files.values()])];
  }

  /** The order in which a finished folder is read. Files that were found while watching can be put into it. */
  inReadingOrder(a: Readonly<File>, b: Readonly<File>): number {
    if (a.stream !== b.stream) return this.#streams.indexOf(a.stream) - this.#streams.indexOf(b.stream);
    const names = [a, b].map(({ name }) => posix.basename(name));
    return a.stream.filesAmong(names)[0] === names[0] ? -1 : 1;
  }

  bytesOnDisk(): number {
    const names = [...this.#listDurable().keys(), ...this.#families.flatMap((family) => this.#list(family.stream))];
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
      if (listed.has(file.name) || this.folderIssues.has(posix.dirname(file.name))) continue;
      if (file.cursor.offset > 0) this.#invalidate(file);
      else this.#durable.delete(file.name);
    }
    for (const [name, stream] of listed) {
      const file = getOrAdd(this.#durable, name, () => this.#listener.newFile(name, stream));
      const [before, now] = [file.seen, this.#folder.stat(name)];
      if (isUnchanged(before, now)) continue;
      const merelyGrew = before && now && now.ino === before.ino && now.size > before.size;
      if (merelyGrew) this.#grown.add(file);
      if (!merelyGrew && this.#hasChanged(file)) this.#invalidate(file);
      else if (!this.isStale && (yield* this.#readOn(file, () => true))) file.seen = now;
    }
  }

  /** Returns whether anything had changed. */
  *#scanFamily(family: Family<File>): Generator<void, boolean> {
    for (let pass = 0; pass < MOST_PASSES && !this.isStale; pass++) {
      const names = this.#list(family.stream);
      const stamps = names.map((name) => `${name} ${stampOf(this.#folder.stat(name))}`).join();
      if (stamps === family.stamps) return pass > 0;

      const members = this.#identify(names);
      // A file that a sync tool or a passing error had hidden was not rotated away after all.
      this.isStale ||= members.some(({ key }) => family.forgotten.has(key));
      if (this.isStale) break;
      let overtaken = false;
      for (const [index, { name, identity, key }] of members.entries()) {
        const file = getOrAdd(family.files, key, () => this.#listener.newFile(name, family.stream));
        file.name = name;
        const { offset } = file.cursor;
        const finished = yield* this.#readOn(file, (open) => identityOf(open) === identity);
        overtaken ||= !finished && file.issue === null;
        // Identical rows are numbered as they are read, so none may come after those of a newer file.
        if (family.stream.holdsRuns && file.cursor.offset > offset)
          this.isStale ||= members.slice(index + 1).some((newer) => family.files.get(newer.key)?.cursor.offset);
      }
      // A listing taken during a rotation can miss a file, so none is given up until two listings agree.
      const keys = new Set(members.map(({ key }) => key));
      if (overtaken || !areSame(members, this.#identify(this.#list(family.stream)))) continue;
      for (const [key, file] of family.files) if (!keys.has(key)) this.#forget(family, key, file);
      if ([...family.files.values()].every((file) => file.issue === null)) family.stamps = stamps;
      break;
    }
    return true;
  }

  /** Returns whether the end was reached. It is not when the name has passed to another file, or cannot be read. */
  *#readOn(file: File, isStillIt: (open: OpenFile) => boolean): Generator<void, boolean> {
    const handle = this.#listener.handlerFor(file);
    for (;;) {
      const reading = this.#folder.open(file.name, (open): Advance | 'other' | Issue => {
        if (!isStillIt(open)) return 'other';
        if (open.size !== file.size || file.restingSince === 0)
          file.restingSince = Math.min(Date.now(), open.modifiedAt || 1);
        file.size = open.size;
        return (file.cursor.offset === 0 ? wrongFormOf(open) : null) ?? file.cursor.advance(open, handle);
      });
      const advance = reading.state === 'read' ? reading.value : null;
      file.issue = reading.state === 'refused' ? reading.issue : typeof advance === 'object' ? advance : null;
      if (advance === 'rewritten') this.#invalidate(file);
      if (advance === 'extended') this.isStale = true;
      if (advance !== 'more') return advance === 'done';
      yield;
    }
  }

  #hasChanged(file: File): boolean {
    if (file.cursor.offset === 0) return false;
    const reading = this.#folder.open(file.name, (open) => file.cursor.stillHolds(open));
    return reading.state === 'read' && !reading.value;
  }

  #invalidate(file: File): void {
    this.isStale = true;
    if (file.stream.isDurable) this.rewritten.add(file);
  }

  #forget(family: Family<File>, key: string, file: File): void {
    family.files.delete(key);
    if (file.cursor.offset > 0) family.forgotten.add(key);
    file.gone = true;
    // Its rows are the runs themselves, and identical rows are numbered, so the rest are read afresh.
    if (family.stream.holdsRuns && file.cursor.offset > 0) this.isStale = true;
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
    const streams = this.#streams.filter((stream) => stream.isDurable);
    return new Map(streams.flatMap((stream) => this.#list(stream).map((name) => [name, stream] as const)));
  }

  #list({ folder, filesAmong }: Stream): string[] {
    const listing = this.#folder.list(folder);
    if (listing.state === 'refused') this.folderIssues.set(folder, listing.issue);
    else this.folderIssues.delete(folder);
    return listing.state === 'read' ? filesAmong(listing.value).map((name) => posix.join(folder, name)) : [];
  }
}

function areSame(a: readonly Member[], b: readonly Member[]): boolean {
  return a.length === b.length && a.every(({ name, key }, index) => name === b[index]?.name && key === b[index]?.key);
}
