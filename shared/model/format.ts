import type { JsonObject } from '../base/json.ts';
import type { Message } from '../messages/message.ts';
import type { Issue } from './issue.ts';
import type { LogVerdict } from './log-verdict.ts';
import type { EvidenceRecord } from './records.ts';
import type { Decision, RecordRef, Run } from './run.ts';
import type { RunLine } from './run-records.ts';
import type { CallKind, Outcome, Recorder, StepRole } from './vocabulary.ts';

/** All that is particular to one program's evidence. `shared/formats` has a folder for each. */
export interface Format {
  /** As in `format:` and in JSON. */
  readonly name: string;
  /** The program that writes it. */
  readonly producer: string;
  readonly recordedBy: Recorder;
  /** The name that the producer gives its evidence folder, if it has one. */
  readonly usualRoot?: string;
  /** Where saved code and logs lie under the root, if it keeps any. */
  readonly attachments: { readonly code: string; readonly logs: string } | null;

  /** Where the evidence behind an absolute path is or will be; null if the path is not of this format. */
  locate(path: string, machine: Machine): Omit<Location, 'format'> | null;
  /** Whether a folder is a project with evidence, or that evidence itself. */
  holdsEvidence?(folder: string, machine: Machine): boolean;
  /** The path to open when none is given. */
  defaultPath?(workingFolder: string, machine: Machine): string;
  /** Its families of files, in the order in which they are read. */
  streams(location: Location): readonly Stream[];
  /** What an evidence file is called in a bundle, if not the same. */
  nameInBundle?(name: string, location: Location): string;

  kindOf(tool: string): CallKind;
  roleOf?(step: string): StepRole | undefined;
  /** What the records alone show. */
  outcomeOf(run: Run): Outcome | null | 'ask_the_log';
  /** What can be found wrong by holding a run's records against each other, and against its saved code and log. */
  checkRun(run: Run, context: CheckContext): readonly RunIssue[];

  /** What happened, in one sentence that claims no more than the evidence shows. */
  sentence(run: Run, options?: SentenceOptions): Message;
  /** How the outcome follows from the evidence. */
  reasons(run: Run): Message[];
  /** Limits on what can be known that are nobody's fault, and so are not integrity issues. */
  notes(run: Run, around: Surroundings): Note[];
  /** The parts of a run's records that its view shows as they were written. */
  recorded(lines: readonly RunLine[]): JsonObject;
}

export interface SentenceOptions {
  /** Whether the do-file, as it is on disk now, is in another encoding than UTF-8. */
  readonly isMisencoded?: boolean;
  /** False leaves out every word that comes from the log. Its return code and line numbers stay. */
  readonly quotesLog?: boolean;
}

/** Where the evidence behind one PATH is, or will be. */
export interface Location {
  readonly format: Format;
  readonly suggestedName: string;
  /** The folder under which every evidence file lies. */
  readonly root: string;
  /** When the evidence is one file and its backups, and the rest of the folder is somebody else's. */
  readonly file: string | null;
  /** Where do-files are looked for. */
  readonly projectFolder: string | null;
  readonly isBundle: boolean;
  /** Why there is no evidence, when the folder shows a cause. */
  readonly whyAbsent?: Issue;
}

/** A family of files whose lines one adapter reads. */
export interface Stream {
  readonly name: string;
  readonly folder: string;
  /** Durable files are only ever appended to. The others rotate, and may lose their oldest records. */
  readonly isDurable: boolean;
  /** Whether its records make runs, and do not merely add to them. */
  readonly holdsRuns: boolean;
  /** A key that each of its records has, and no object within one. It tells whole records in a damaged line. */
  readonly recordKey: string;
  /** Its files among the names in its folder, in the order in which they are read. */
  filesAmong(names: readonly string[]): string[];
  /** Takes any JSON object, and never throws. */
  read(fields: JsonObject): EvidenceRecord;
  /** What can be found wrong with a record by looking at it alone. */
  check(record: EvidenceRecord): readonly Issue[];
  /** The name of the file that the producer writes such a record to. Any other file that holds it is a copy. */
  homeOf?(record: EvidenceRecord): string | null;
  /** The run that an uneventful line belongs to, found without parsing it. Null means that it must be parsed. */
  skim?(text: string): string | null;
}

/** Debug files are diagnostics: damage to one does not make the evidence invalid. */
export function isDebugStream({ isDurable, holdsRuns }: Stream): boolean {
  return !isDurable && !holdsRuns;
}

/** What a format may ask of the machine, in order to find its evidence. */
export interface Machine {
  readonly home: string;
  readonly variables: Readonly<Record<string, string | undefined>>;
  resolve(...parts: string[]): string;
  nameOf(path: string): string;
  /** With every link followed. */
  realPath(path: string): string;
  kindOf(path: string): 'folder' | 'file' | null;
  /** Null when the folder cannot be read. */
  list(path: string): string[] | null;
  /** The start of a file as text; null when it cannot be read. */
  head(path: string): string | null;
  isBundle(folder: string): boolean;
}

/** An issue, and the record at which a reader should look. */
export interface RunIssue extends Issue {
  readonly ref: RecordRef;
  /** What other runs may have in common with it. Issues of one code with one cause are told once. */
  readonly cause?: string | undefined;
  /** The file that should hold what is missing, and what to say once if that file or its folder is gone. */
  readonly belongsIn?: { readonly file: string; readonly ifGone: Issue } | undefined;
}

export type SnapshotObject =
  /** `converted`: it differs only in its line ends. */
  | { readonly state: 'verified' | 'converted' | 'altered'; readonly bytes: number }
  | { readonly state: 'missing' }
  | { readonly state: 'refused'; readonly issue: Issue };

/** What the checks need to know beyond the run itself. */
export interface CheckContext {
  decisionsWithId(id: string): readonly Decision[];
  snapshotObject(sha256: string): SnapshotObject;
  /** What its log has shown or, until that is read, why it will show nothing. */
  logOf(run: Run): LogVerdict | null;
  /** Whether a ledger has a record of the run that could not be read. That has an issue of its own. */
  hasUnreadRecord(run: Run): boolean;
}

/** What is known about the evidence around a run. */
export interface Surroundings {
  readonly hasSteps: boolean;
  /** The time of the oldest debug record left, when older ones may have been rotated away. */
  readonly debugSince: number | null;
  readonly hasDebugFiles: boolean;
  readonly lostDebugRecords: boolean;
  readonly relocated: boolean;
}

export interface Note {
  readonly code: string;
  readonly message: Message;
}
