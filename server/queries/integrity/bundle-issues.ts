import type { Manifest } from '../../../shared/api/manifest.ts';
import { LIMITS } from '../../../shared/base/limits.ts';
import { type Message, message } from '../../../shared/messages/message.ts';
import { BUNDLE_FILES } from '../../../shared/model/bundle.ts';
import { issue } from '../../../shared/model/issue.ts';
import type { Project } from '../../store/store.ts';
import type { Folder, OpenFile } from '../../system/folder.ts';
import { differsOnlyInLineEnds } from '../../system/line-ends.ts';
import { sha256, sha256OfFile } from '../../system/sha256.ts';
import { type PlacedIssue, placed } from './placed-issue.ts';

const mismatch = (file: string | null, said: Message): PlacedIssue => placed(issue('bundle_mismatch', said), file);

/** Holds every file against the manifest, and the manifest against the list of checksums. */
export function* bundleIssues(project: Project): Generator<void, PlacedIssue[]> {
  const { folder, manifest } = project;
  if (manifest === null) return [mismatch(BUNDLE_FILES.manifest, message('issue.bundle.no_manifest'))];
  const issues: PlacedIssue[] = [];
  let converted = 0;
  for (const { path, sha256: hash } of manifest.files) {
    const reading = folder.open(path, (file) => compare(file, hash));
    const state = reading.state === 'read' ? reading.value : 'unreadable';
    if (state === 'converted') converted++;
    else if (state !== 'same') issues.push(mismatch(path, message(`issue.bundle.${state}`)));
    yield;
  }
  if (converted > 0) issues.push(mismatch(null, message('issue.bundle.line_ends', { count: converted })));
  const added = undeclaredFiles(project, manifest).map((path) => mismatch(path, message('issue.bundle.added')));
  return [...issues, ...added, ...checksumIssues(folder, manifest, converted > 0)];
}

function compare(file: OpenFile, hash: string): 'same' | 'empty' | 'converted' | 'changed' {
  if (sha256OfFile(file) === hash) return 'same';
  if (file.size === 0) return 'empty';
  return file.size <= LIMITS.reportBytes && differsOnlyInLineEnds(file.read(0, file.size), hash)
    ? 'converted'
    : 'changed';
}

function undeclaredFiles({ folder, files, location }: Project, manifest: Manifest): string[] {
  const declared = new Set(manifest.files.map(({ path }) => path));
  const folders = location.format.attachments;
  const attachments = (folders ? [folders.logs, folders.code] : []).flatMap((name) => {
    const listing = folder.list(name);
    const names = listing.state === 'read' ? listing.value : [];
    return names.filter((file) => !file.startsWith('.')).map((file) => `${name}/${file}`);
  });
  return [...files.map(({ name }) => name), ...attachments].filter((path) => !declared.has(path));
}

function checksumIssues(folder: Folder, manifest: Manifest, wasConverted: boolean): PlacedIssue[] {
  const textOf = (name: string): string | null => {
    const reading = folder.open(name, (file) => file.read(0, file.size).toString());
    if (reading.state !== 'read') return null;
    return wasConverted ? reading.value.replaceAll('\r\n', '\n') : reading.value;
  };
  const sums = textOf(BUNDLE_FILES.checksums);
  if (sums === null) return [mismatch(BUNDLE_FILES.checksums, message('issue.bundle.no_checksums'))];
  const itself = { path: BUNDLE_FILES.manifest, sha256: sha256(textOf(BUNDLE_FILES.manifest) ?? '') };
  if (sums === checksumList([...manifest.files, itself])) return [];
  return [mismatch(BUNDLE_FILES.manifest, message('issue.bundle.checksums', { file: BUNDLE_FILES.checksums }))];
}

/** In the form that `sha256sum -c` reads. */
export function checksumList(files: readonly { path: string; sha256: string }[]): string {
  return files.map(({ path, sha256: hash }) => `${hash}  ${path}\n`).join('');
}
