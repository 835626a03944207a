import { english } from '../../../shared/messages/english.ts';
import { fullView } from '../../queries/run/view.ts';
import { type OpenOptions, openWorkspace } from '../../store/store.ts';
import { requireEvidence } from '../open.ts';
import { jsonLine, print } from '../terminal.ts';

export async function show(
  id: string,
  paths: string[],
  options: OpenOptions & { project?: string; json?: boolean },
): Promise<void> {
  const workspace = openWorkspace(paths, options);
  await requireEvidence(workspace);
  const { project, run } = await workspace.find(id, options.project);
  await project.readLogs([run]);
  const view = await fullView(project, run, english);
  await print(options.json ? jsonLine(view, 2) : (await import('../run-text.ts')).runText(view));
}
