import type { Manifest } from '../../../shared/api/manifest.ts';
import { getOrAdd, groupBy } from '../../../shared/base/collections.ts';
import { english } from '../../../shared/messages/english.ts';
import { type Message, message } from '../../../shared/messages/message.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import { type BlankVerdict, shownIn } from '../../../shared/model/log-verdict.ts';
import { dependsOnLog, returnCodeOf } from '../../../shared/model/outcome.ts';
import {
  isDoFileCall,
  isListed,
  type RecordRef,
  type Run,
  ranSha256,
  tookSnapshot,
} from '../../../shared/model/run.ts';
import { plural } from '../../../shared/text/format.ts';
import { below } from '../../../shared/text/paths.ts';
import type { PlacedIssue } from '../../queries/integrity/placed-issue.ts';
import { foreignDecisions } from '../../queries/run/view.ts';
import type { EvidenceFile, Project } from '../../store/store.ts';
import { type Extract, linesOf, wholeFile } from './lines.ts';

/** What goes into a bundle, and what its manifest says about the rest. */
export interface BundlePlan
  extends Required<Pick<Manifest, 'runs' | 'left_out' | 'outcomes' | 'project_folders' | 'source_errors'>> {
  /** Why logs that were asked for are not in it. */
  readonly aboutLogs: readonly Message[];
  readonly extracts: readonly Extract[];
  /** Saved code and logs, which are copied whole. */
  readonly attachments: readonly string[];
}

/** With no selection, files are carried whole, so damage that belongs to no run goes along too. */
export function* planBundle(
  project: Project,
  selection: readonly Run[] | null,
  withLogs: boolean,
  issues: readonly PlacedIssue[],
): Generator<void, BundlePlan> {
  const isEverything = selection === null;
  if (isEverything) requireReadable(project);
  // The runs and their lines are fixed in one step, since the evidence can grow during the rest.
  const runs = selection?.flatMap(({ id }) => project.run(id) ?? []) ?? [...project.runs];
  const runsLeftOut = project.runs.length - runs.length;
  const extracts = isEverything ? project.files.map(wholeFile) : selectedLines(project, runs);
  const attachments = new Set<string>();
  const outcomes: Manifest['outcomes'] = [];
  const logsLeftOut: string[] = [];
  const overwritten: string[] = [];
  const unavailable = new Map<string, BlankVerdict | undefined>();
  for (const run of runs) {
    // What was only seen earlier is not in the evidence, so the receiver could not check it.
    const isRemembered = dependsOnLog(run) && shownIn(run.log)?.seenEarlier === 'overwritten';
    if (isRemembered) outcomes.push({ run_id: run.id, outcome: 'unknown', return_code: null });
    else if (run.outcome !== null)
      outcomes.push({ run_id: run.id, outcome: run.outcome, return_code: returnCodeOf(run) });
    const { name, own, lack } = project.logs.find(run);
    // A log that the do-file opened for itself lies outside the evidence, and the server's then shows no outcome.
    const goesIn = withLogs && own && shownIn(run.log)?.ownLog === undefined;
    if (withLogs && !goesIn && isDoFileCall(run) && tookSnapshot(run)) unavailable.set(run.id, lack);
    if (goesIn) attachments.add(project.logs.fileOf(name, 'text')).add(project.logs.fileOf(name, 'smcl'));
    else if (own || lack.state === 'exported') logsLeftOut.push(run.id);
    else if (lack.state === 'overwritten') overwritten.push(run.id);
    yield;
  }
  for (const run of isEverything ? project.namedRuns() : runs) {
    const hash = ranSha256(run);
    if (hash !== null && /^[0-9a-f]{64}$/.test(hash)) attachments.add(project.snapshots.fileOf(hash));
  }
  const aboutLogs = whyUnavailable([...unavailable.values()]);
  return {
    aboutLogs,
    project_folders: foldersOf(project, runs),
    source_errors: errorsAmong(issues, runs),
    extracts,
    attachments: [...attachments].filter((name) => project.folder.open(name, () => true).state === 'read'),
    runs: runs.length,
    outcomes,
    left_out: {
      runs: runsLeftOut,
      logs: logsLeftOut,
      overwritten_logs: overwritten,
      unavailable_logs: [...unavailable.keys()],
      notes: [...notesOn(project, isEverything), ...aboutLogs.map((note) => english(note))],
    },
  };
}

export function errorCountIn({ source_errors }: BundlePlan): number {
  return source_errors.reduce((sum, { count }) => sum + count, 0);
}

function requireReadable(project: Project): void {
  const [name] = [...project.folderIssues.keys(), ...project.files.flatMap((file) => (file.issue ? file.name : []))];
  if (name === undefined) return;
  throw new Refusal('absent', message('export.bundle.incomplete', { file: name }));
}

/** Only those that the bundle's own records name. */
function foldersOf({ recordedFolders }: Project, runs: readonly Run[]): string[] {
  const references = [...new Set(runs.flatMap(({ source }) => source?.reference ?? []))];
  return recordedFolders.projectFolders.filter((folder) => references.some((path) => below(folder, path) !== null));
}

/** An error that belongs to no listed run could touch any. */
function errorsAmong(issues: readonly PlacedIssue[], runs: readonly Run[]): BundlePlan['source_errors'] {
  const selected = new Set(runs.map(({ id }) => id));
  const isOther = (run: Run): boolean => isListed(run) && !selected.has(run.id);
  const errors = issues
    .filter(({ severity }) => severity === 'error')
    .map(({ code, file, runs: touched }) => ({
      code,
      file,
      about_other_runs: touched.length > 0 && touched.every(isOther),
    }))
    .sort((a, b) => Number(a.about_other_runs) - Number(b.about_other_runs));
  return [...groupBy(errors, (error) => JSON.stringify(error)).values()].flatMap((alike) =>
    alike.slice(0, 1).map((error) => ({ ...error, count: alike.length })),
  );
}

function whyUnavailable(verdicts: readonly (BlankVerdict | undefined)[]): Message[] {
  const refusals = verdicts.flatMap((verdict) => (verdict?.state === 'refused' ? verdict.issue.message : []));
  const [cause] = refusals;
  const absent = verdicts.length - refusals.length;
  return [
    ...(cause ? [message('export.bundle.logs_unreadable', { count: refusals.length, cause })] : []),
    ...(absent > 0 ? [message('export.bundle.logs_absent', { count: absent })] : []),
  ];
}

function selectedLines(project: Project, runs: readonly Run[]): Extract[] {
  const byFile = new Map<EvidenceFile, RecordRef[]>();
  for (const run of runs) {
    // Decisions that contradict a run are part of its damage, so they go along.
    const namesakes = run.decisions?.flatMap(({ id }) => project.decisionsById.get(id ?? '') ?? []) ?? [];
    const contradicting = [...namesakes, ...foreignDecisions(project, run)].map(({ ref }) => ref);
    for (const ref of [...project.recordsOf(run), ...contradicting])
      getOrAdd(byFile, project.placeOf(ref).file, () => []).push(ref);
  }
  return [...byFile].flatMap(([file, refs]) => (file.gone ? [] : linesOf(file, refs, project)));
}

function notesOn({ unreadableCount: unread }: Project, isEverything: boolean): string[] {
  const notes = ['Settings, temporary files, data and the do-files in the project are never included.'];
  if (isEverything) return notes;
  const damage = `The source had ${plural(unread, 'line or file', 'lines or files')} that could not be read. Only those that name a selected run are included.`;
  return [
    ...notes,
    'Lines that name no selected run, such as server handshakes, are not included.',
    ...(unread > 0 ? [damage] : []),
  ];
}
