import { isUtf8 } from 'node:buffer';
import type { CodeView } from '../../shared/api/stata.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { english } from '../../shared/messages/english.ts';
import { type Message, message } from '../../shared/messages/message.ts';
import type { Say } from '../../shared/messages/wording.ts';
import { stopOf } from '../../shared/model/outcome.ts';
import { codeSha256, type Run, ranSha256 } from '../../shared/model/run.ts';
import type { Encoding } from '../../shared/stata/encodings.ts';
import { formatBytes } from '../../shared/text/format.ts';
import type { CodeFile, FoundDoFile, Project } from '../store/store.ts';

export interface CodeOptions {
  readonly say?: Say;
  /** For code that is not UTF-8. A log in another encoding mostly comes from old data, and not from the code. */
  readonly encoding?: Encoding;
  /** Which to give when the saved copy was altered, and the project's file still has the recorded hash. */
  readonly copy?: 'saved' | 'matching';
}

interface FoundCode {
  readonly state: CodeView['state'];
  readonly explanation: Message;
  readonly code?: CodeFile;
}

/** The code that ran, or that the guard refused. Only a matching hash makes any file that code. */
export function codeOf(
  project: Project,
  run: Run,
  { say = english, encoding = project.encoding, copy = 'saved' }: CodeOptions = {},
): { view: CodeView; bytes: Buffer | null } {
  const hash = codeSha256(run);
  const path = run.decisions?.find(({ sourcePath }) => sourcePath)?.sourcePath ?? run.source?.reference ?? '';
  const inProject = hash === null ? null : project.doFiles.find(path, hash);
  const { state, explanation, code } =
    hash === null || inProject === null ? unrecorded(run) : findCode(project, run, hash, inProject, copy);
  if (run.status === 'blocked' && hash !== null && state === 'verified') project.doFiles.keep(path, hash);

  const bytes = code?.bytes ?? null;
  const notUtf8 = bytes !== null && !isUtf8(bytes);
  const text = bytes && !bytes.includes(0) ? new TextDecoder(notUtf8 ? encoding : 'utf-8').decode(bytes) : null;
  const exact = code !== undefined && code.sha256 === hash;
  const flagged = run.decisions?.flatMap(({ findings }) => findings.flatMap(({ line }) => line ?? []));
  const view: CodeView = {
    state,
    explanation: say(code && text === null ? notShown(code, explanation) : explanation),
    sha256: hash,
    bytes: code?.size ?? null,
    text,
    not_utf8: notUtf8,
    exact,
    project_file:
      inProject && project.location.projectFolder !== null ? { path: inProject.path, state: inProject.state } : null,
    failing_line: (text !== null && exact && stopOf(run)?.code_lines?.[0]) || null,
    flagged_lines: [...new Set(flagged)],
  };
  return { view, bytes };
}

function unrecorded({ status }: Run): FoundCode {
  const cause = status === 'blocked' || status === 'running' ? status : 'other';
  return { state: 'unrecorded', explanation: message(`code.why.unrecorded.${cause}`) };
}

function findCode(
  { snapshots, doFiles }: Project,
  run: Run,
  hash: string,
  inProject: FoundDoFile,
  copy: CodeOptions['copy'],
): FoundCode {
  const saved = snapshots.read(hash);
  const intact = saved.state === 'read' && saved.value.sha256 === hash ? saved.value : undefined;
  const projectCode = inProject.state === 'same' ? inProject.code : undefined;
  if (ranSha256(run) === null) {
    const code = projectCode ?? doFiles.kept(hash) ?? intact;
    if (code) return { state: 'verified', code, explanation: message('code.why.guardRead') };
    const state = inProject.state === 'changed' ? 'changed' : 'not_found';
    return { state, explanation: message(`code.why.${state}`) };
  }

  if (intact) return { state: 'verified', code: intact, explanation: message('code.why.verified') };
  if (saved.state === 'read')
    return projectCode && copy === 'matching'
      ? { state: 'altered', code: projectCode, explanation: message('code.why.altered.matching') }
      : { state: 'altered', code: saved.value, explanation: message('code.why.altered') };
  const state = saved.state === 'missing' ? 'missing' : 'unreadable';
  const loss =
    saved.state === 'missing'
      ? message('code.why.missing')
      : message('code.why.unreadable', { cause: saved.issue.message });
  return projectCode
    ? { state, code: projectCode, explanation: message('code.why.fromProject', { loss }) }
    : { state, explanation: loss };
}

function notShown({ bytes }: CodeFile, explanation: Message): Message {
  return bytes
    ? message('code.why.notText', { explanation })
    : message('code.why.tooLarge', { explanation, limit: formatBytes(LIMITS.codeBytes) });
}
