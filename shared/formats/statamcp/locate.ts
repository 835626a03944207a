import { isWholeRecord } from '../../base/json-line.ts';
import { message } from '../../messages/message.ts';
import { Refusal } from '../../messages/refusal.ts';
import type { Location, Machine } from '../../model/format.ts';
import { type Issue, issue } from '../../model/issue.ts';
import { LAYOUT } from './layout.ts';
import { DEFAULT_ROOT_NAME, rootNameSetting, workingFolderSetting } from './settings.ts';

/** What the evidence folder was called before version 1.16. */
const OLD_ROOT_NAME = 'stata-mcp-folder';

export function defaultPath(workingFolder: string, machine: Machine): string {
  const moved = workingFolderSetting(workingFolder, machine);
  if (moved !== null) {
    // The name may be set in the launch folder's own settings, which are not found again from the other folder.
    const name = rootNameSetting(workingFolder, machine);
    return name === rootNameSetting(moved, machine) ? moved : machine.resolve(moved, name ?? DEFAULT_ROOT_NAME);
  }
  const parentOf = (folder: string): string => machine.resolve(folder, '..');
  // The home folder's .statamcp holds the user's settings, not a project's evidence.
  for (let folder = workingFolder; folder !== machine.home && folder !== parentOf(folder); folder = parentOf(folder)) {
    const root = machine.resolve(folder, rootNameSetting(folder, machine) ?? DEFAULT_ROOT_NAME);
    if ([LAYOUT.ledgers, LAYOUT.debug].some((name) => machine.kindOf(machine.resolve(root, name)))) return folder;
  }
  return workingFolder;
}

/** A folder that holds no evidence yet gets the place where evidence would appear. */
export function locate(path: string, machine: Machine): Omit<Location, 'format'> | null {
  if (machine.kindOf(path) === 'file') {
    if (!machine.head(path)?.includes('"schema_version"')) return null;
    throw new Refusal('usage', `${path} is one file of MCP-for-Stata's evidence. Give the project folder instead.`);
  }
  const rootNames = rootNamesIn(path, machine);
  const candidates = rootNames.map((name) => machine.resolve(path, name));
  const found = [...candidates, path].find((candidate) => holdsEvidence(candidate, machine));
  const root = found ?? (rootNames.includes(machine.nameOf(path)) ? path : (candidates[0] ?? path));
  const isBundle = machine.isBundle(root);
  const projectFolder = root === path ? machine.resolve(root, '..') : path;
  const isNamedByProducer = root !== path || rootNames.includes(machine.nameOf(root));
  const whyAbsent = found ? undefined : fromOldServer([machine.resolve(path, OLD_ROOT_NAME), path], machine);
  return {
    suggestedName: machine.nameOf(isNamedByProducer ? projectFolder : root) || 'project',
    root,
    file: null,
    projectFolder: isBundle ? null : projectFolder,
    isBundle,
    ...(whyAbsent && { whyAbsent }),
  };
}

/** Evidence that may not be read still counts, so that it is reported. */
export function isProject(folder: string, machine: Machine): boolean {
  const roots = rootNamesIn(folder, machine).map((name) => machine.resolve(folder, name));
  return (
    [...roots, folder].some((root) => holdsEvidence(root, machine)) || roots.some((root) => machine.list(root) === null)
  );
}

function rootNamesIn(folder: string, machine: Machine): string[] {
  return [rootNameSetting(folder, machine) ?? DEFAULT_ROOT_NAME, DEFAULT_ROOT_NAME];
}

/** A research project may well have folders called audit or debug, so their contents decide. */
function holdsEvidence(root: string, machine: Machine): boolean {
  return [LAYOUT.ledgers, LAYOUT.debug, LAYOUT.snapshots].some((folder) =>
    machine
      .list(machine.resolve(root, folder))
      ?.some(
        (name) => /\.jsonl(?:\.\d+)?$/.test(name) && !isOtherData(machine.head(machine.resolve(root, folder, name))),
      ),
  );
}

/** A file that is empty, damaged or unreadable may still be evidence. One of whole records of another kind is not. */
function isOtherData(head: string | null): boolean {
  if (head === null || /"(?:schema_version|run_id|timestamp_unix_ms)"/.test(head)) return false;
  return isWholeRecord(head.split('\n', 1)[0]?.trim() ?? '');
}

function fromOldServer(roots: readonly string[], machine: Machine): Issue | undefined {
  const root = roots.find((candidate) => machine.list(machine.resolve(candidate, LAYOUT.logs))?.length);
  if (root === undefined) return undefined;
  return issue('audit_ledgers_missing', message('issue.ledgers.old_server', { path: root }));
}
