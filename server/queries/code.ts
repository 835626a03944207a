import type { CodeView } from '../../shared/api/stata.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { stopOf } from '../../shared/model/outcome.ts';
import { codeSha256, type Run, ranSha256 } from '../../shared/model/run.ts';
import { locateCommand } from '../../shared/stata/code-lines.ts';
import { formatBytes } from '../../shared/text/format.ts';
import type { Code } from '../store/code/snapshots.ts';
import type { ProjectFile } from '../store/code/sources.ts';
import type { Project } from '../store/store.ts';

interface FoundCode {
  readonly state: CodeView['state'];
  readonly explanation: string;
  readonly code?: Code;
}

/** The code that ran, or that the guard refused. Only a matching hash makes any file that code. */
export function codeOf(project: Project, run: Run, encoding = 'utf-8'): { view: CodeView; bytes: Buffer | null } {
  const hash = codeSha256(run);
  const path = run.decisions?.find(({ sourcePath }) => sourcePath)?.sourcePath ?? run.source?.reference ?? '';
  const inProject = hash === null ? null : project.sources.find(path, hash);
  const { state, explanation, code } =
    hash === null || inProject === null ? unrecorded(run) : findCode(project, run, hash, inProject);
  if (run.status === 'blocked' && hash !== null && state === 'verified') project.sources.keep(path, hash);

  const bytes = code?.bytes ?? null;
  const text = bytes && !bytes.includes(0) ? new TextDecoder(encoding).decode(bytes) : null;
  const command = state === 'verified' ? stopOf(run)?.command : null;
  const flagged = run.decisions?.flatMap(({ findings }) => findings.flatMap(({ line }) => line ?? []));
  const view: CodeView = {
    state,
    explanation: [explanation, code && text === null ? whyNotShown(code) : []].flat().join(' '),
    sha256: hash,
    bytes: code?.size ?? null,
    text,
    project_file:
      inProject && project.location.projectFolder !== null ? { path: inProject.path, state: inProject.state } : null,
    failing_line: text !== null && command ? locateCommand(text, command) : null,
    flagged_lines: [...new Set(flagged)],
  };
  return { view, bytes };
}

function unrecorded({ status }: Run): FoundCode {
  const cause =
    status === 'blocked' ? 'The call was refused before the file was read' : 'No copy of the code was saved';
  return {
    state: 'unrecorded',
    explanation: `${cause}${status === 'running' ? ' yet' : ', so there is no hash to know it by'}.`,
  };
}

function findCode({ snapshots, sources }: Project, run: Run, hash: string, inProject: ProjectFile): FoundCode {
  const saved = snapshots.read(hash);
  const isIntact = saved.state === 'read' && saved.value.sha256 === hash;
  const projectCode = inProject.state === 'same' ? inProject.code : undefined;
  if (ranSha256(run) === null) {
    const code = projectCode ?? sources.kept(hash) ?? (isIntact ? saved.value : undefined);
    if (code)
      return {
        state: 'verified',
        code,
        explanation: 'It has the hash that the guard recorded, so it is what the guard read.',
      };
    return inProject.state === 'changed'
      ? { state: 'changed', explanation: 'The file has changed since the guard read it, and no copy of it was saved.' }
      : { state: 'not_found', explanation: 'The file was not found in the project, and no copy of it was saved.' };
  }

  if (isIntact)
    return {
      state: 'verified',
      code: saved.value,
      explanation: 'The saved copy has the recorded hash, so it is exactly what Stata was given.',
    };
  if (saved.state === 'read')
    return {
      state: 'altered',
      code: saved.value,
      explanation: 'The saved copy no longer has the recorded hash. This is not what ran.',
    };
  const lost =
    saved.state === 'missing'
      ? 'The saved copy is missing.'
      : `The saved copy cannot be used. ${saved.problem.message}`;
  const state = saved.state === 'missing' ? 'missing' : 'unreadable';
  return projectCode
    ? { state, code: projectCode, explanation: `${lost} This is the file in the project, which has the recorded hash.` }
    : { state, explanation: lost };
}

function whyNotShown({ bytes }: Code): string {
  return bytes
    ? 'It is not text, so it can only be downloaded.'
    : `It is over ${formatBytes(LIMITS.codeBytes)}, so it is not shown.`;
}
