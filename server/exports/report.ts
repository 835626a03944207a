import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ExportOptions, ReportedRun, ReportSummary } from '../../shared/api/exports.ts';
import type { CodeView } from '../../shared/api/stata.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { isoTime } from '../../shared/base/time.ts';
import { contentsOf } from '../../shared/labels/export-contents.ts';
import { english } from '../../shared/messages/english.ts';
import { Refusal } from '../../shared/messages/refusal.ts';
import type { Run } from '../../shared/model/run.ts';
import { isBinary } from '../../shared/stata/log/heading.ts';
import { formatBytes, formatCount } from '../../shared/text/format.ts';
import { codeOf } from '../queries/code.ts';
import { countResults } from '../queries/insight/tally.ts';
import type { PlacedIssue } from '../queries/integrity/placed-issue.ts';
import { issuesOfRuns } from '../queries/integrity/run-issues.ts';
import { findIssues, integrityOf } from '../queries/integrity/verify.ts';
import { withLog } from '../queries/log/log.ts';
import { readLogPage } from '../queries/log/log-pages.ts';
import { UNRELATED } from '../queries/run/related.ts';
import { viewOf } from '../queries/run/view.ts';
import type { Project, Workspace } from '../store/store.ts';
import { REPORT_FOLDER } from '../system/package.ts';
import { sha256 } from '../system/sha256.ts';
import { inBatches } from '../system/slices.ts';
import { linesForHandover } from './masking/log-text.ts';
import type { Mask } from './masking/mask.ts';
import { maskFor } from './masks.ts';

const NARROW = 'Narrow it with a query such as after:7d, is:problem or file:analysis.do, or export a bundle.';

export function checkReportSize(runs: number): void {
  if (runs <= LIMITS.reportRuns) return;
  throw new Refusal(
    'usage',
    `A report can hold ${formatCount(LIMITS.reportRuns)} runs, and ${formatCount(runs)} are selected. ${NARROW}`,
  );
}

/** One HTML file that needs nothing else. It is bounded, so it is made whole before any of it is sent. */
export async function reportOf(workspace: Workspace, runs: readonly Run[], options: ExportOptions): Promise<string[]> {
  return page(await reportData(workspace, runs, options));
}

/** The JSON of `ReportData`, in pieces. */
export async function reportData(
  workspace: Workspace,
  runs: readonly Run[],
  options: ExportOptions,
): Promise<string[]> {
  checkReportSize(runs.length);
  const mask = maskFor(workspace.projects, options);
  const summary = mask.value(await summaryOf(workspace, runs, options));
  const entries: string[] = [];
  let size = 0;
  for await (const batch of inBatches(runs, 20)) {
    for (const [name, inProject] of groupBy(batch, (run) => run.project)) {
      const project = workspace.project(name);
      const issues = await issuesOfRuns(project, inProject);
      for (const run of inProject) {
        const entry = asScriptText(reportRun(project, run, issues.get(run.id) ?? [], options, mask));
        entries[runs.indexOf(run)] = entry;
        size += entry.length;
      }
    }
    if (size > LIMITS.reportBytes)
      throw new Refusal('usage', `The report would be over ${formatBytes(LIMITS.reportBytes)}. ${NARROW}`);
  }
  return [`{"summary":${asScriptText(summary)},"runs":[`, entries.join(','), ']}'];
}

/**
 * Only the projects of the selected runs are named. The verdict is that of the whole project, but the findings listed
 * are those of the selected runs, and those that belong to no listed run and so could touch any.
 */
async function summaryOf(workspace: Workspace, runs: readonly Run[], options: ExportOptions): Promise<ReportSummary> {
  await workspace.readLogs(runs);
  const results = countResults(runs);
  const integrity = [];
  let runsInAll = 0;
  for (const [name, inProject] of groupBy(runs, (run) => run.project)) {
    const project = workspace.project(name);
    const issues = await findIssues(project);
    const others = new Set(project.runs.map(({ id }) => id));
    for (const { id } of inProject) others.delete(id);
    const shown = issues.flatMap((found) => {
      const touched = found.runs.filter(({ id }) => !others.has(id));
      return found.runs.length > 0 && touched.length === 0 && found.line !== null ? [] : { ...found, runs: touched };
    });
    integrity.push(integrityOf(project, issues, english, shown));
    runsInAll += project.runs.length;
  }
  return {
    created_at: isoTime(Date.now()),
    options,
    contents: contentsOf('report', options),
    runs_in_all: runsInAll,
    results,
    integrity,
  };
}

function reportRun(
  project: Project,
  run: Run,
  issues: readonly PlacedIssue[],
  options: ExportOptions,
  mask: Mask,
): ReportedRun {
  const { records, ...view } = viewOf(
    project,
    run,
    issues,
    UNRELATED,
    english.masked((text) => mask.text(text)),
    { quotesLog: options.logs },
  );
  if (view.log) view.log.holder = null;
  if (!options.logs && view.stop) {
    view.stop = { ...view.stop, message: null, command: null };
    view.stata_message = null;
  }
  const code = options.code && view.sha256 !== null ? codeOf(project, run).view : null;
  return {
    view: {
      ...mask.value(view),
      records: records.map((record) => ({ ...record, text: mask.line(record.text) ?? '[left out]' })),
    },
    code: code && maskedCode(code, mask),
    log: options.logs ? mask.value(logParts(project, run)) : null,
  };
}

/** Masked code no longer has the recorded hash, so the reader must not be told only that it is exact. */
function maskedCode(code: CodeView, mask: Mask): CodeView {
  const masked = mask.value(code);
  if (masked.text === code.text) return masked;
  return { ...masked, explanation: `${masked.explanation} Paths or URLs in it are masked in this report.` };
}

function logParts(project: Project, run: Run): ReportedRun['log'] {
  if (!project.logs.find(run).own) return null;
  const options = { smcl: false, encoding: 'utf-8' };
  return withLog(project, run, 'text', (file) => {
    if (isBinary(file.read(0, 1024))) return null;
    const first = readLogPage(file, { from: 0 }, options);
    const last = first.end < file.size ? readLogPage(file, { before: file.size }, options) : null;
    const rest = last?.lines.filter(({ offset }) => offset >= first.end) ?? [];
    const parts = last && last.start > first.end ? [first.lines, rest] : [[...first.lines, ...rest]];
    return parts.map(linesForHandover);
  });
}

/** No text from the evidence can end the script element that holds it. */
function asScriptText(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

function page(data: readonly string[]): string[] {
  const [script = '', style = ''] = ['report.js', 'report.css'].map((name) =>
    readFileSync(join(REPORT_FOLDER, name), 'utf8'),
  );
  const allow = (text: string): string => `'sha256-${Buffer.from(sha256(text), 'hex').toString('base64')}'`;
  const policy = `default-src 'none'; script-src ${allow(script)}; style-src ${allow(style)}`;
  return [
    `<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>Audit report</title><style>${style}</style></head>`,
    '<body><div id="root"></div><noscript>This report needs JavaScript.</noscript>\n<script id="report" type="application/json">',
    ...data,
    `</script>\n<script>${script}</script></body></html>\n`,
  ];
}
