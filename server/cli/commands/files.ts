import type { ProjectFile } from '../../../shared/api/files.ts';
import { english } from '../../../shared/messages/english.ts';
import { fileCoverageSentences } from '../../../shared/project/coverage.ts';
import { SHOWN_STATES, type ShownState, shownState } from '../../../shared/project/shown-state.ts';
import { filesOf } from '../../queries/files/files.ts';
import { type OpenOptions, openWorkspace } from '../../store/store.ts';
import { destination, type OutputOptions } from '../destination.ts';
import { requireEvidence, withProgress } from '../open.ts';
import { jsonLine, type Style, tell } from '../terminal.ts';

interface FilesOptions extends OpenOptions, OutputOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

const STYLES: Partial<Record<ShownState, Style>> = {
  failing: 'red',
  edited: 'yellow',
  stale: 'yellow',
  left_over: 'yellow',
  running: 'blue',
  current: 'green',
};

export async function files(paths: string[], options: FilesOptions): Promise<void> {
  const workspace = openWorkspace(paths, options);
  const write = destination(options, workspace);
  await requireEvidence(workspace);
  const found = await withProgress(filesOf(workspace, english), () => 'Reading logs');
  if (options.json) await write(found.files.map((file) => jsonLine(file)));
  else if (options.csv) await write([(await import('../../exports/files-csv.ts')).filesCsv(found.files)]);
  else await write(await asTable(found.files, workspace.projects.length > 1));
  if (found.files.length === 0) tell('No do-file was found, and no run names a file.');
  for (const sentence of fileCoverageSentences(found.coverage)) tell(english(sentence));
}

/** The do-files to run again come first, numbered. */
async function asTable(rows: readonly ProjectFile[], namesProjects: boolean): Promise<string[]> {
  const { TextTable } = await import('../table.ts');
  const rank = (file: ProjectFile): number =>
    file.run_order ?? rows.length + 1 + SHOWN_STATES.indexOf(shownState(file));
  const cells = rows
    .toSorted((a, b) => a.project.localeCompare(b.project) || rank(a) - rank(b))
    .map((file) => [
      { text: file.run_order === null ? '' : `${file.run_order}.`, alignRight: true },
      { text: english(`project.state.${shownState(file)}`), style: STYLES[shownState(file)] },
      ...(namesProjects ? [file.project] : []),
      file.path,
      file.in_cycle ? `${file.reason} ${english('project.again.cycle')}` : file.reason,
    ]);
  return [new TextTable().format(cells)];
}
