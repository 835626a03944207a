import { getOrAdd, groupBy } from '../../../shared/base/collections.ts';
import { message } from '../../../shared/messages/message.ts';
import { type CheckCode, type Issue, issue } from '../../../shared/model/issue.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { Project } from '../../store/store.ts';
import type { Folder } from '../../system/folder.ts';
import { type PlacedIssue, placed } from './placed-issue.ts';
import type { PlacedRunIssue } from './run-issues.ts';

/** The issues of runs, gathered by the file that should have held what they miss. The rest are under null. */
export type Causes = Map<string | null, Gathered>;

interface Gathered {
  readonly ifGone: Issue | undefined;
  readonly runs: Run[];
  readonly issues: PlacedRunIssue[];
  /** One issue for each cause, made only if the file proves sound. */
  merged?: PlacedIssue[];
}

/** An issue of these kinds accounts for whatever is missing from its file or folder. */
const LOSSES: ReadonlySet<CheckCode> = new Set([
  'artifact_root_missing',
  'audit_ledgers_missing',
  'evidence_path_outside_root',
  'file_unreadable',
  'ledger_empty',
  'ledger_rewritten',
]);

const LOGS_GONE = issue('log_missing', message('issue.logs.gone'));

export function gatherCauses(byRun: Iterable<readonly PlacedRunIssue[]>): Causes {
  const causes: Causes = new Map();
  for (const issues of byRun) {
    for (const found of issues) {
      const { belongsIn, runs } = found;
      const gathered = getOrAdd(causes, belongsIn?.file ?? null, () => ({
        ifGone: belongsIn?.ifGone,
        runs: [],
        issues: [],
      }));
      if (gathered.runs.at(-1) !== runs[0]) gathered.runs.push(...runs);
      gathered.issues.push(found);
    }
  }
  return causes;
}

function merged(gathered: Gathered): PlacedIssue[] {
  gathered.merged ??= [
    ...groupBy(gathered.issues, (found) => (found.cause ? `${found.code} ${found.cause}` : found)).values(),
  ].map((alike) => {
    const first = alike[0] as PlacedRunIssue;
    return alike.length === 1 ? first : { ...first, runs: alike.flatMap(({ runs }) => runs) };
  });
  return gathered.merged;
}

/** Where a whole file or folder is lost, that is told once, with the runs that it touches, in place of their issues. */
export function withCauses(folder: Folder, ofFiles: readonly PlacedIssue[], causes: Causes): PlacedIssue[] {
  const issues = [...ofFiles];
  const ofRuns: PlacedIssue[][] = [];
  for (const [path, gathered] of causes) {
    const index = issues.findIndex((found) => path !== null && accountsFor(found, path));
    const known = issues[index];
    const loss = known || path === null ? undefined : lossOf(folder, path, gathered.ifGone);
    if (known) issues[index] = { ...known, runs: [...new Set([...known.runs, ...gathered.runs])] };
    else if (loss) issues.push(placed(loss, path, null, gathered.runs));
    else ofRuns.push(merged(gathered));
  }
  return issues.concat(...ofRuns);
}

/** The one issue of a folder of logs that is gone or forbidden. A bundle may leave its logs out. */
export function lostLogs({ folder, location, runs }: Project): PlacedIssue[] {
  const name = location.isBundle ? undefined : location.format.attachments?.logs;
  const loss = name === undefined ? undefined : lossOf(folder, name, LOGS_GONE);
  const touched = loss ? runs.filter((run) => run.hasLogArtifact) : [];
  return loss && touched.length > 0 ? [placed(loss, name ?? null, null, touched)] : [];
}

function accountsFor({ code, file, line }: PlacedIssue, path: string): boolean {
  return LOSSES.has(code) && line === null && (file === null || `${path}/`.startsWith(`${file}/`));
}

function lossOf(folder: Folder, path: string, ifGone: Issue | undefined): Issue | undefined {
  const look = folder.look(path);
  const inside = look.state === 'read' && look.value.isDirectory() ? folder.look(`${path}/.`) : look;
  return inside.state === 'missing' ? ifGone : inside.state === 'refused' ? inside.issue : undefined;
}
