import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { isWholeRecord } from '../../shared/base/json-line.ts';
import { BUNDLE_FILES, DEFAULT_ROOT_NAME, LAYOUT, rotationsAmong } from '../../shared/formats/statamcp/layout.ts';
import { Refusal } from '../../shared/messages/refusal.ts';
import { Folder } from '../system/folder.ts';

/** Where the evidence behind one PATH is, or will be. */
export interface Location {
  readonly suggestedName: string;
  /** The folder under which every evidence file lies. */
  readonly root: string;
  /** For VT Code, the name of its audit file in that folder. */
  readonly vtCodeFile: string | null;
  /** Where do-files are looked for. */
  readonly projectFolder: string | null;
  readonly isBundle: boolean;
}

const TELLING_BYTES = 64 * 1024;

/** The PATH to use when none is given. */
export function defaultPath(workingFolder: string = process.cwd()): string {
  const { STATA_MCP__CWD: project, STATA_MCP__FOLDER_TAG: tag } = process.env;
  if (project || tag) return resolve(workingFolder, project ?? '');
  // The home folder's .statamcp holds the user's settings, not a project's evidence.
  for (let folder = workingFolder; folder !== homedir() && folder !== dirname(folder); folder = dirname(folder)) {
    const root = new Folder(join(folder, DEFAULT_ROOT_NAME));
    if (root.stat(LAYOUT.ledgers) || root.stat(LAYOUT.debug)) return folder;
  }
  return workingFolder;
}

/** A PATH that holds no evidence yet gets the place where evidence would appear. */
export function locate(given: string): Location {
  const path = resolve(given);
  const folder = new Folder(path);
  const stats = new Folder(dirname(path)).stat(basename(path));
  if (stats ? !stats.isDirectory() : path.endsWith('.jsonl'))
    return locateVtCodeFile(stats ? realpathSync.native(path) : path);
  const names = folder.list('.');
  const holdsVtCodeRows = names.state === 'read' && rotationsAmong(names.value, BUNDLE_FILES.vtcode).length > 0;
  if (holdsVtCodeRows && isBundle(folder)) return locateVtCodeFile(join(path, BUNDLE_FILES.vtcode));

  const rootNames = [process.env.STATA_MCP__FOLDER_TAG || DEFAULT_ROOT_NAME, DEFAULT_ROOT_NAME];
  const likeliest = rootNames.includes(basename(path)) ? path : resolve(path, rootNames[0] ?? '');
  const root = [...rootNames.map((name) => resolve(path, name)), path].find(holdsEvidence) ?? likeliest;
  const bundled = isBundle(new Folder(root));
  const projectFolder = root === path ? dirname(root) : path;
  const isNamedByProducer = root !== path || rootNames.includes(basename(root));
  return {
    suggestedName: basename(isNamedByProducer ? projectFolder : root) || 'project',
    root,
    vtCodeFile: null,
    projectFolder: bundled ? null : projectFolder,
    isBundle: bundled,
  };
}

/** A research project may well have folders called audit or debug, so their contents decide. */
function holdsEvidence(root: string): boolean {
  const folder = new Folder(root);
  return [LAYOUT.ledgers, LAYOUT.debug, LAYOUT.snapshots].some((name) => {
    const listing = folder.list(name);
    const files = listing.state === 'read' ? listing.value.filter((file) => /\.jsonl(?:\.\d+)?$/.test(file)) : [];
    return files.some((file) => !holdsOtherData(folder, `${name}/${file}`));
  });
}

/** A file that is empty, damaged or unreadable may still be evidence. One of whole records of another kind is not. */
function holdsOtherData(folder: Folder, name: string): boolean {
  const head = folder.open(name, (file) => file.read(0, TELLING_BYTES).toString().trim());
  if (head.state !== 'read' || /"(?:schema_version|run_id|timestamp_unix_ms)"/.test(head.value)) return false;
  return isWholeRecord(head.value.split('\n', 1)[0]?.trim() ?? '');
}

function isBundle(folder: Folder): boolean {
  const opening = folder.open(BUNDLE_FILES.manifest, (file) => file.read(0, 200).toString());
  const sums = folder.open(BUNDLE_FILES.checksums, (file) =>
    file.read(file.size - Math.min(file.size, 400), 400).toString(),
  );
  // Either file alone is enough, so that damage to the other is still reported.
  return (
    (opening.state === 'read' && opening.value.includes('statamcp-dashboard-bundle')) ||
    (sums.state === 'read' && sums.value.includes(`  ${BUNDLE_FILES.manifest}`))
  );
}

function locateVtCodeFile(path: string): Location {
  const [root, name] = [dirname(path), basename(path)];
  const folder = new Folder(root);
  const head = folder.open(name, (file) => file.read(0, TELLING_BYTES).toString().trim());
  if (head.state === 'read' && head.value !== '' && !head.value.includes('timestamp_unix_ms')) {
    if (head.value.includes('"schema_version"')) {
      throw new Refusal('usage', `${path} is one file of MCP-for-Stata's evidence. Give the project folder instead.`);
    }
    if (!name.includes('.jsonl')) {
      throw new Refusal(
        'usage',
        `${path} is not a VT Code audit file. Give a project folder, or a file such as tools.jsonl.`,
      );
    }
  }
  const bundled = name === BUNDLE_FILES.vtcode && isBundle(folder);
  const stem = name.replace(/\.jsonl.*$/, '');
  const suggestedName = bundled ? basename(root) : stem === 'tools' || stem === '' ? 'vtcode' : stem;
  return { suggestedName, root, vtCodeFile: name, projectFolder: null, isBundle: bundled };
}

export function evidencePath({ root, vtCodeFile }: Location): string {
  return join(root, vtCodeFile ?? '');
}
