import type { ExportOptions } from '../../../shared/api/exports.ts';
import type { Run } from '../../../shared/model/run.ts';
import { plural } from '../../../shared/text/format.ts';
import type { Content, Output } from '../../exports/output.ts';
import { checkQuery, selectSome } from '../../queries/select.ts';
import type { Workspace } from '../../store/store.ts';
import { openWorkspace } from '../../store/store.ts';
import { outputFile } from '../destination.ts';
import { onlyProject, requireEvidence, withProgress } from '../open.ts';
import { tell } from '../terminal.ts';

interface HandOverOptions {
  readonly output: string;
  readonly force?: boolean;
  readonly query?: string;
  readonly include?: readonly string[];
  readonly showPaths?: boolean;
}

type Exporter = (workspace: Workspace, runs: readonly Run[], options: ExportOptions) => Promise<Content>;

export async function report(paths: string[], options: HandOverOptions): Promise<void> {
  const { reportOf } = await import('../../exports/report.ts');
  tell(await exportRuns(paths, options, reportOf));
}

export async function bundle(path: string | undefined, options: HandOverOptions): Promise<void> {
  const { bundleOf } = await import('../../exports/bundle.ts');
  const exporter: Exporter = (workspace, runs, chosen) => bundleOf(onlyProject(workspace), runs, chosen);
  const done = await exportRuns(path === undefined ? [] : [path], options, exporter);
  tell(`${done} It is unmasked: it holds paths, arguments and code as they were recorded.`);
}

async function exportRuns(paths: string[], options: HandOverOptions, exporter: Exporter): Promise<string> {
  const { query = '', include = [], showPaths = false } = options;
  checkQuery(query);
  const { workspace, output } = await prepare(paths, options);
  const runs = await withProgress(selectSome(workspace, query), () => 'Reading logs and code');
  const chosen = { query, code: include.includes('code'), logs: include.includes('logs'), paths: showPaths };
  await withProgress(
    exporter(workspace, runs, chosen).then((content) => output.write(content)),
    () => `Writing ${plural(runs.length, 'run')}`,
  );
  return `Wrote ${plural(runs.length, 'run')} to ${output.path}.`;
}

async function prepare(paths: string[], options: HandOverOptions): Promise<{ workspace: Workspace; output: Output }> {
  const workspace = openWorkspace(paths);
  const output = outputFile(options, workspace);
  await requireEvidence(workspace);
  return { workspace, output };
}
