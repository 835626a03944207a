import { isWholeRecord } from '../../base/json-line.ts';
import { message } from '../../messages/message.ts';
import { Refusal } from '../../messages/refusal.ts';
import type { Disk, Location } from '../../model/format.ts';
import { type Issue, issue } from '../../model/issue.ts';
import { LAYOUT } from './layout.ts';
import { DEFAULT_ROOT_NAME, rootNameSetting, workingFolderSetting } from './settings.ts';

/** What the evidence folder was called before version 1.16. */
const OLD_ROOT_NAME = 'stata-mcp-folder';

export function defaultPath(workingFolder: string, disk: Disk): string {
  const moved = workingFolderSetting(workingFolder, disk);
  if (moved !== null) {
    // The name may be set in the launch folder's own settings, which are not found again from the other folder.
    const name = rootNameSetting(workingFolder, disk);
    return name === rootNameSetting(moved, disk) ? moved : disk.resolve(moved, name ?? DEFAULT_ROOT_NAME);
  }
  const parentOf = (folder: string): string => disk.resolve(folder, '..');
  // The home folder's .statamcp holds the user's settings, not a project's evidence.
  for (let folder = workingFolder; folder !== disk.home && folder !== parentOf(folder); folder = parentOf(folder)) {
    const root = disk.resolve(folder, rootNameSetting(folder, disk) ?? DEFAULT_ROOT_NAME);
    if ([LAYOUT.ledgers, LAYOUT.debug].some((name) => disk.kindOf(disk.resolve(root, name)))) return folder;
  }
  return workingFolder;
}

/** A folder that holds no evidence yet gets the place where evidence would appear. */
export function locate(path: string, disk: Disk): Omit<Location, 'format'> | null {
  if (disk.kindOf(path) === 'file') {
    if (!disk.head(path)?.includes('"schema_version"')) return null;
    throw new Refusal('usage', `${path} is one file of MCP-for-Stata's evidence. Give the project folder instead.`);
  }
  const rootNames = rootNamesIn(path, disk);
  const candidates = rootNames.map((name) => disk.resolve(path, name));
  const found = [...candidates, path].find((candidate) => holdsEvidence(candidate, disk));
  const root = found ?? (rootNames.includes(disk.nameOf(path)) ? path : (candidates[0] ?? path));
  const isBundle = disk.isBundle(root);
  const projectFolder = root === path ? disk.resolve(root, '..') : path;
  const isNamedByProducer = root !== path || rootNames.includes(disk.nameOf(root));
  const whyAbsent = found ? undefined : fromOldServer([disk.resolve(path, OLD_ROOT_NAME), path], disk);
  return {
    suggestedName: disk.nameOf(isNamedByProducer ? projectFolder : root) || 'project',
    root,
    file: null,
    projectFolder: isBundle ? null : projectFolder,
    isBundle,
    ...(whyAbsent && { whyAbsent }),
  };
}

/** Evidence that may not be read still counts, so that it is reported. */
export function isProject(folder: string, disk: Disk): boolean {
  const roots = rootNamesIn(folder, disk).map((name) => disk.resolve(folder, name));
  return [...roots, folder].some((root) => holdsEvidence(root, disk)) || roots.some((root) => disk.list(root) === null);
}

function rootNamesIn(folder: string, disk: Disk): string[] {
  return [rootNameSetting(folder, disk) ?? DEFAULT_ROOT_NAME, DEFAULT_ROOT_NAME];
}

/** A research project may well have folders called audit or debug, so their contents decide. */
function holdsEvidence(root: string, disk: Disk): boolean {
  return [LAYOUT.ledgers, LAYOUT.debug, LAYOUT.snapshots].some((folder) =>
    disk
      .list(disk.resolve(root, folder))
      ?.some((name) => /\.jsonl(?:\.\d+)?$/.test(name) && !isOtherData(disk.head(disk.resolve(root, folder, name)))),
  );
}

/** A file that is empty, damaged or unreadable may still be evidence. One of whole records of another kind is not. */
function isOtherData(head: string | null): boolean {
  if (head === null || /"(?:schema_version|run_id|timestamp_unix_ms)"/.test(head)) return false;
  return isWholeRecord(head.split('\n', 1)[0]?.trim() ?? '');
}

function fromOldServer(roots: readonly string[], disk: Disk): Issue | undefined {
  const root = roots.find((candidate) => disk.list(disk.resolve(candidate, LAYOUT.logs))?.length);
  if (root === undefined) return undefined;
  return issue('audit_ledgers_missing', message('issue.ledgers.old_server', { path: root }));
}
