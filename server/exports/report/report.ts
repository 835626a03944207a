import type { ExportOptions, ReportedRun, ReportSummary } from '../../../shared/api/exports.ts';
import type { ProjectIntegrity } from '../../../shared/api/integrity.ts';
import { groupBy } from '../../../shared/base/collections.ts';
import { LIMITS } from '../../../shared/base/limits.ts';
import { isoTime } from '../../../shared/base/time.ts';
import { message } from '../../../shared/messages/message.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import type { Run } from '../../../shared/model/run.ts';
import { formatBytes } from '../../../shared/text/format.ts';
import { filesOf } from '../../queries/files/files.ts';
import { countResults } from '../../queries/insight/tally.ts';
import type { PlacedIssue } from '../../queries/integrity/placed-issue.ts';
import { issuesOfRuns } from '../../queries/integrity/run-issues.ts';
import { findIssues, integrityOf } from '../../queries/integrity/verify.ts';
import { UNRELATED } from '../../queries/run/related.ts';
import { viewOf } from '../../queries/run/view.ts';
import { workOf } from '../../queries/work.ts';
import type { Project, Workspace } from '../../store/store.ts';
import { inBatches } from '../../system/slices.ts';
import { contentsOf } from '../contents.ts';
import { withoutFreeText } from '../exported-run.ts';
import { maskFor } from '../masking/mask-for.ts';
import { asScriptText, pageAround } from './page.ts';
import { reportedCode, reportedLog } from './reported-texts.ts';
import { type Reporting, reportedView } from './reported-view.ts';

/** It is bounded, so it is made whole before any of it is written. */
export interface BuiltReport {
  /** The JSON of `ReportData`, in pieces. */
  readonly data: readonly string[];
  readonly credentialsRemoved: number;
  html(): string[];
}

export async function reportOf(
  workspace: Workspace,
  runs: readonly Run[],
  options: ExportOptions,
  say: Say,
): Promise<BuiltReport> {
  if (runs.length > LIMITS.reportRuns)
    throw new Refusal('usage', message('report.too_many', { limit: LIMITS.reportRuns, count: runs.length }));
  const mask = maskFor(workspace.projects, options);
  const reporting = { options, mask, say };
  await workspace.readLogs(runs);
  const entries = new Map<Run, string>();
  const integrity: ProjectIntegrity[] = [];
  let [size, runsInAll] = [0, 0];
  // Only the projects of the selected runs are named.
  for (const [name, selected] of groupBy(runs, (run) => run.project)) {
    const project = workspace.project(name);
    const issues = await findIssues(project);
    const issuesByRun = await issuesOfRuns(project, selected);
    integrity.push(mask.value(integrityAmong(project, selected, issues, say.masked(mask.text))));
    runsInAll += project.runs.length;
    for await (const batch of inBatches(selected, 20)) {
      for (const run of batch) {
        const entry = asScriptText(await reportedRun(project, run, issuesByRun.get(run.id) ?? [], reporting));
        entries.set(run, entry);
        size += entry.length;
        if (size > LIMITS.reportBytes)
          throw new Refusal('usage', message('report.too_large', { limit: formatBytes(LIMITS.reportBytes) }));
      }
    }
  }
  const summary: ReportSummary = {
    created_at: isoTime(Date.now()),
    language: say.language,
    options: { ...options, query: mask.text(options.query) },
    contents: contentsOf('report', options, runs, say),
    credentials_removed: mask.credentials,
    runs_in_all: runsInAll,
    results: countResults(runs),
    outdated: options.results ? await outdatedAmong(workspace, runs, say) : [],
    integrity,
  };
  const data = [`{"summary":${asScriptText(summary)},"runs":[`, runs.map((run) => entries.get(run)).join(','), ']}'];
  return { data, credentialsRemoved: mask.credentials, html: () => pageAround(data, say) };
}

/**
 * The verdict is that of the whole project, but the issues listed are those of the selected runs, and those that
 * belong to no listed run and so could touch any.
 */
function integrityAmong(project: Project, selected: readonly Run[], issues: PlacedIssue[], say: Say): ProjectIntegrity {
  const others = new Set(project.runs.map(({ id }) => id));
  for (const { id } of selected) others.delete(id);
  const shown = issues.flatMap((found) => {
    const touched = found.runs.filter(({ id }) => !others.has(id));
    return found.runs.length > 0 && touched.length === 0 && found.line !== null ? [] : { ...found, runs: touched };
  });
  return integrityOf(project, issues, say, shown);
}

async function outdatedAmong(workspace: Workspace, runs: readonly Run[], say: Say): Promise<ReportSummary['outdated']> {
  const selected = new Set(runs.map(({ project, id }) => `${project} ${id}`));
  const projects = workspace.projects.filter(({ name }) => runs.some(({ project }) => project === name));
  const { files } = await filesOf(workspace, say, projects);
  return files.flatMap(({ project, run_id, kind, state }) => {
    const isOutdated = kind === 'do_file' && (state === 'edited' || state === 'stale' || state === 'gone');
    return isOutdated && run_id !== null && selected.has(`${project} ${run_id}`) ? { project, run_id, state } : [];
  });
}

async function reportedRun(
  project: Project,
  run: Run,
  issues: readonly PlacedIssue[],
  reporting: Reporting,
): Promise<ReportedRun> {
  const { options, mask, say } = reporting;
  const maskText = options.records ? mask.text : withoutFreeText(run, mask);
  const work = options.results ? await workOf(project, run) : null;
  const view = viewOf(project, run, issues, UNRELATED, say.masked(maskText), { quotesLog: options.logs, work });
  return {
    view: reportedView(run, view, reporting, maskText),
    code: options.code && view.sha256 !== null ? reportedCode(project, run, reporting) : null,
    log: options.logs ? reportedLog(project, run, mask) : null,
  };
}
