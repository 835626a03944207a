import { getOrAdd } from '../base/collections.ts';
import { SECOND } from '../base/time.ts';
import { type Message, message } from '../messages/message.ts';
import { type FileState, isDoFile, isDue } from '../model/file-states.ts';
import {
  type Attempt,
  type DoFile,
  isFlawless,
  type Lineage,
  type Link,
  lastCall,
  lastWriteByOther,
} from './lineage.ts';

/** `unseen`: outside the project, behind a link that leaves it, or not to be looked at. */
export type OnDisk = { readonly modifiedAt: number; readonly bytes: number } | 'absent' | 'unseen';

/** A project's folder, at one moment. */
export interface DiskView {
  readonly doFiles: readonly string[];
  look(path: string): OnDisk;
  /** Whether a do-file is known to hold other code than this. */
  differs(path: string, sha256: string): boolean;
}

export interface Assessment {
  readonly state: FileState;
  readonly reason: Message;
  /** The file that the reason blames. */
  readonly becauseOf?: string;
}

/** Some file systems round times up to two seconds. */
const TIME_SLACK = 2 * SECOND;

/** The state of every file that a run named, and of every do-file on disk. */
export function assess(lineage: Lineage, disk: DiskView): Map<string, Assessment> {
  const states = new Map<string, Assessment>();
  const called = new Map<string, Attempt>();
  for (const path of lineage.lastRead.keys()) {
    const caller = isDoFile(path) ? lastCall(lineage, path) : undefined;
    if (caller) called.set(path, caller);
  }
  for (const [path, doFile] of lineage.doFiles)
    if (!called.has(path)) states.set(path, ofDoFile(doFile, lineage, disk));
  spreadStaleness(states, lineage, disk);

  for (const [path, caller] of called) states.set(path, ofCalledFile(path, caller, states, disk));
  for (const path of disk.doFiles)
    if (!states.has(path)) states.set(path, { state: 'never_run', reason: message('project.reason.neverRun') });
  for (const [path, writes] of lineage.writes)
    if (!states.has(path)) states.set(path, ofOutput(writes.at(-1) as Link, states, lineage, disk));
  for (const { reads } of lineage.doFiles.values())
    for (const path of reads.keys()) if (!states.has(path)) states.set(path, ofInput(disk.look(path)));
  return states;
}

function ofDoFile({ attempts, latest, reads }: DoFile, lineage: Lineage, disk: DiskView): Assessment {
  const { path, result, sha256 } = latest;
  if (disk.look(path) === 'absent') {
    const wasThere = attempts.some((attempt) => attempt.sha256 !== null);
    return { state: 'gone', reason: message(wasThere ? 'project.reason.gone' : 'project.reason.neverThere') };
  }
  if (result === 'running') return { state: 'running', reason: message('project.reason.running') };
  const isEdited = sha256 !== null && disk.differs(path, sha256);
  if (result === 'failed' || result === 'blocked')
    return { state: 'failing', reason: message(`project.reason.${result}${isEdited ? 'ThenEdited' : ''}`) };
  if (isEdited) return { state: 'edited', reason: message('project.reason.edited') };

  for (const input of reads.keys()) {
    const writer = lastWriteByOther(lineage, input, path)?.by;
    if (writer && writer.startedAt > latest.startedAt)
      return stale(input, message('project.reason.inputRewritten', { input, writer: writer.path }));
    if (changedSince(latest, disk.look(input))) return stale(input, message('project.reason.inputChanged', { input }));
  }
  return result === 'ok'
    ? { state: 'current', reason: message('project.reason.current') }
    : { state: 'unknown', reason: message('project.reason.unknown') };
}

/** Each do-file turns stale at most once, so a cycle ends by itself. */
function spreadStaleness(states: Map<string, Assessment>, lineage: Lineage, disk: DiskView): void {
  const readersOfWriter = new Map<string, Link[]>();
  for (const [path, { reads }] of lineage.doFiles) {
    for (const read of reads.values()) {
      const write = lastWriteByOther(lineage, read.file.path, path);
      if (write && !changeOnDisk(read.file.path, lineage, disk))
        getOrAdd(readersOfWriter, write.by.path, () => []).push(read);
    }
  }
  const due = [...states.keys()].filter((path) => isDue(states.get(path)?.state));
  for (const writer of due) {
    for (const { by, file } of readersOfWriter.get(writer) ?? []) {
      const state = states.get(by.path)?.state;
      if (state !== 'current' && state !== 'unknown') continue;
      states.set(by.path, stale(file.path, message('project.reason.inputStale', { input: file.path, writer })));
      due.push(by.path);
    }
  }
}

/** No copy is saved of a do-file that another one calls, so only its time on disk can show an edit. */
function ofCalledFile(path: string, call: Attempt, states: Map<string, Assessment>, disk: DiskView): Assessment {
  const [onDisk, caller] = [disk.look(path), call.path];
  if (onDisk === 'absent') return { state: 'gone', reason: message('project.reason.gone') };
  if (changedSince(call, onDisk))
    return { state: 'edited', reason: message('project.reason.calledEdited', { caller }) };
  if (!isFlawless(call)) return { state: 'unknown', reason: message('project.reason.calledUnknown', { caller }) };
  return isDue(states.get(caller)?.state)
    ? stale(caller, message('project.reason.calledStale', { caller }))
    : { state: 'current', reason: message('project.reason.called', { caller }) };
}

function ofOutput({ by, file }: Link, states: Map<string, Assessment>, lineage: Lineage, disk: DiskView): Assessment {
  const writer = by.path;
  const change = changeOnDisk(file.path, lineage, disk);
  if (change) return { state: change, reason: message(`project.reason.output.${change}`, { writer }) };
  const state = states.get(writer)?.state;
  if (state === 'failing' || state === 'edited' || state === 'stale')
    return stale(writer, message(`project.reason.writer.${state}`, { writer }));
  const code = isLeftOver(file.path, lineage) ? 'project.reason.leftOver' : 'project.reason.written';
  return { state: 'current', reason: message(code, { writer }) };
}

function ofInput(onDisk: OnDisk): Assessment {
  const code = onDisk === 'absent' ? 'project.reason.inputAbsent' : 'project.reason.input';
  return { state: 'unknown', reason: message(code) };
}

/** Its do-file has since run to the end without writing it. */
export function isLeftOver(path: string, { writes, doFiles }: Lineage): boolean {
  const writer = writes.get(path)?.at(-1)?.by.path;
  return writer !== undefined && !doFiles.get(writer)?.writes.has(path);
}

/** What has happened to a written file outside any run. */
function changeOnDisk(path: string, { writes, doFiles }: Lineage, disk: DiskView): 'gone' | 'edited' | null {
  const [onDisk, writer] = [disk.look(path), writes.get(path)?.at(-1)?.by];
  if (onDisk === 'absent') return 'gone';
  if (onDisk === 'unseen' || !writer || !changedSince(writer, onDisk)) return null;
  // A later attempt whose writes cannot be seen, or not yet, explains a time that falls within it.
  const isExplained = doFiles
    .get(writer.path)
    ?.attempts.some(
      (later) =>
        (later.files === null || later.result === 'running') &&
        later.startedAt - TIME_SLACK <= onDisk.modifiedAt &&
        !changedSince(later, onDisk),
    );
  return isExplained ? null : 'edited';
}

function changedSince({ ranHere, endedAt }: Attempt, onDisk: OnDisk): boolean {
  return ranHere && typeof onDisk === 'object' && onDisk.modifiedAt > endedAt + TIME_SLACK;
}

function stale(becauseOf: string, reason: Message): Assessment {
  return { state: 'stale', reason, becauseOf };
}
