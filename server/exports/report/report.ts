import type { ExportOptions, ReportedRun, ReportSummary } from '../../../shared/api/exports.ts';
import type { Issue, ProjectIntegrity } from '../../../shared/api/integrity.ts';
import { groupBy } from '../../../shared/base/collections.ts';
import { LIMITS } from '../../../shared/base/limits.ts';
import { isoTime } from '../../../shared/base/time.ts';
import { message } from '../../../shared/messages/message.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import type { Run } from '../../../shared/model/run.ts';
import { formatBytes } from '../../../shared/text/format.ts';
import { countResults } from '../../queries/insight/tally.ts';
import { findIssues, integrityOf } from '../../queries/integrity/verify.ts';
import { UNRELATED } from '../../queries/run/related.ts';
import { viewOf } from '../../queries/run/view.ts';
import type { Project, Workspace } from '../../store/store.ts';
import { inBatches } from '../../system/slices.ts';
import { contentsOf } from '../contents.ts';
import { withoutFreeText } from '../exported-run.ts';
import { maskFor } from '../masks.ts';
import { asScriptText, pageAround } from './page.ts';
import { reportedCode, reportedLog } from './reported-texts.ts';
import { type Reporting, reportedView } from './reported-view.ts';

/** It is bounded, so it is made whole before any of it is written. */
export interface Report {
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
): Promise<Report> {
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
    const issuesByRun = groupBy(issues, (issue) => issue.run_id);
    integrity.push(mask.value(integrityAmong(project, selected, issues)));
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
    integrity,
  };
  const data = [`{"summary":${asScriptText(summary)},"runs":[`, runs.map((run) => entries.get(run)).join(','), ']}'];
  return { data, credentialsRemoved: mask.credentials, html: () => pageAround(data, say) };
}

/**
 * The verdict is that of the whole project, but the findings listed are those of the selected runs, and those that
 * belong to no listed run and so could touch any.
 */
function integrityAmong(project: Project, selected: readonly Run[], issues: Issue[]): ProjectIntegrity {
  const others = new Set(project.runs.map(({ id }) => id));
  for (const { id } of selected) others.delete(id);
  const { groups } = integrityOf(
    project,
    issues.filter(({ run_id }) => !others.has(run_id ?? '')),
  );
  return { ...integrityOf(project, issues), groups };
}

async function reportedRun(
  project: Project,
  run: Run,
  issues: readonly Issue[],
  reporting: Reporting,
): Promise<ReportedRun> {
  const { options, mask } = reporting;
  const maskText = options.records ? mask.text : withoutFreeText(run, mask);
  const view = viewOf(project, run, issues, UNRELATED);
  view.sentence = maskedSentence(run, options.logs, maskText);
  return {
    view: reportedView(run, view, reporting, maskText),
    code: options.code && view.sha256 !== null ? reportedCode(project, run, reporting) : null,
    log: options.logs ? reportedLog(project, run, mask) : null,
  };
}

/** The sentence cuts its quotes short, and a piece of a path may not look like one, so they are masked first. */
function maskedSentence(run: Run, withLogs: boolean, maskText: (text: string) => string): string {
  const { source, error, log } = run;
  const quote = (text: string | null): string | null => (withLogs && text ? maskText(text) : null);
  const overrides = new Map<PropertyKey, unknown>([
    ['source', source && { ...source, reference: maskText(source.reference), path: maskText(source.path) }],
    ['error', error && { type: error.type && maskText(error.type), message: error.message && maskText(error.message) }],
    [
      'log',
      log?.state === 'stopped'
        ? { ...log, stop: { ...log.stop, message: quote(log.stop.message), command: quote(log.stop.command) } }
        : log,
    ],
  ]);
  return run.format.sentence(
    new Proxy(run, { get: (_, name) => (overrides.has(name) ? overrides.get(name) : Reflect.get(run, name)) }),
  );
}
