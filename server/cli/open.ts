import { Refusal } from '../../shared/messages/refusal.ts';
import { evidencePath } from '../store/locate.ts';
import type { Project, Workspace } from '../store/store.ts';
import { collectGarbageSooner } from './memory.ts';
import { showProgress, tell } from './terminal.ts';

const PROGRESS_EVERY_MS = 200;

/** Shows what is going on while `work` takes long enough to be noticed. */
export async function withProgress<T>(work: Promise<T>, describe: () => string): Promise<T> {
  const timer = setInterval(() => showProgress(describe()), PROGRESS_EVERY_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    showProgress('');
  }
}

export function indexed(workspace: Workspace): Promise<void> {
  for (const folder of workspace.partlySearched)
    tell(
      `The search for projects in ${folder} stopped short, at a limit or an unreadable folder. List any that it missed.`,
    );
  return withProgress(
    workspace.ready.then(collectGarbageSooner),
    () => `Reading the evidence: ${Math.min(99, Math.floor((100 * workspace.bytesRead) / workspace.bytesFound))}%`,
  );
}

export function noEvidenceIn({ location }: Project): string {
  if (location.whyAbsent) return location.whyAbsent.message;
  const fix = 'Give the folder in which MCP-for-Stata works, its .statamcp folder, or a VT Code audit file.';
  return `There is no evidence in ${evidencePath(location)}. ${fix}`;
}

/** For a command that takes one project, which a folder of several is not. */
export function onlyProject({ projects: [only, ...others] }: Workspace): Project {
  if (only && others.length === 0) return only;
  throw new Refusal(
    'usage',
    `That folder holds ${others.length + 1} projects, such as ${only?.name}. Give one of them.`,
  );
}

/** Waits for the index. Evidence that is absent is refused, and evidence that is partly unreadable is pointed out. */
export async function requireEvidence(workspace: Workspace): Promise<void> {
  await indexed(workspace);
  for (const project of workspace.projects) {
    if (!project.found) throw new Refusal('absent', noEvidenceIn(project));
    for (const { name, problem } of project.files) if (problem) tell(`${project.name}: ${name}: ${problem.message}`);
    if (project.unreadableCount > 0)
      tell(`${project.name}: some evidence could not be read, so runs may be missing. The verify command says where.`);
  }
}
