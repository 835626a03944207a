import type { Issue } from '../../../shared/api/integrity.ts';
import { BUNDLE_FILES } from '../../../shared/model/bundle.ts';
import { problem } from '../../../shared/model/issue.ts';
import type { Project } from '../../store/store.ts';
import { sha256OfFile } from '../../system/sha256.ts';
import { issue } from './issue.ts';

const mismatch = (file: string, message: string): Issue => issue(problem('bundle_mismatch', message), file);

/** Holds every file against the manifest, and the manifest against the list of checksums. */
export function* bundleIssues({ folder, manifest, files, location }: Project): Generator<void, Issue[]> {
  if (manifest === null) {
    return [
      mismatch(
        BUNDLE_FILES.manifest,
        'It is missing, damaged, or from a newer version, so the bundle cannot be checked.',
      ),
    ];
  }
  const hashOf = (path: string): string | null => {
    const reading = folder.open(path, sha256OfFile);
    return reading.state === 'read' ? reading.value : null;
  };
  const issues: Issue[] = [];
  for (const { path, sha256 } of manifest.files) {
    const found = hashOf(path);
    if (found !== sha256)
      issues.push(
        mismatch(path, found ? 'It is not as it was at export.' : 'The manifest lists it, but it cannot be read.'),
      );
    yield;
  }

  const declared = new Set(manifest.files.map(({ path }) => path));
  const folders = location.format.attachments;
  const attachments = (folders ? [folders.logs, folders.code] : []).flatMap((name) => {
    const listing = folder.list(name);
    return listing.state === 'read'
      ? listing.value.filter((file) => !file.startsWith('.')).map((file) => `${name}/${file}`)
      : [];
  });
  for (const path of [...files.map(({ name }) => name), ...attachments]) {
    if (!declared.has(path))
      issues.push(mismatch(path, 'The manifest does not list it, so it was added after export.'));
  }

  const sums = folder.open(BUNDLE_FILES.checksums, (file) => file.read(0, file.size).toString());
  const expected = [...manifest.files, { path: BUNDLE_FILES.manifest, sha256: hashOf(BUNDLE_FILES.manifest) ?? '' }];
  if (sums.state !== 'read')
    issues.push(mismatch(BUNDLE_FILES.checksums, 'It cannot be read, so the manifest cannot be checked.'));
  else if (sums.value !== checksumList(expected)) {
    issues.push(
      mismatch(
        BUNDLE_FILES.manifest,
        `It disagrees with ${BUNDLE_FILES.checksums}: one of the two was changed after export.`,
      ),
    );
  }
  return issues;
}

/** In the form that `sha256sum -c` reads. */
export function checksumList(files: readonly { path: string; sha256: string }[]): string {
  return files.map(({ path, sha256 }) => `${sha256}  ${path}\n`).join('');
}
