import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { ExportOptions } from '../../../shared/api/exports.ts';
import type { Manifest } from '../../../shared/api/manifest.ts';
import { isoTime } from '../../../shared/base/time.ts';
import { english } from '../../../shared/messages/english.ts';
import { BUNDLE_FILES } from '../../../shared/model/bundle.ts';
import type { Run } from '../../../shared/model/run.ts';
import { plural } from '../../../shared/text/format.ts';
import { checksumList } from '../../queries/integrity/bundle-issues.ts';
import { findIssues } from '../../queries/integrity/verify.ts';
import type { Project } from '../../store/store.ts';
import { inSlices } from '../../system/slices.ts';
import type { Content } from '../output.ts';
import { bytesOf, copyOf } from './lines.ts';
import { type BundlePlan, errorCountIn, planBundle } from './plan.ts';

/** JSON lines shrink tenfold at the quickest level; higher ones cost three times as long for a little more. */
const ENTRY = { mode: 0o100600, compressionLevel: 1 };

export async function bundlePlanOf(
  project: Project,
  runs: readonly Run[],
  { query, logs }: ExportOptions,
): Promise<BundlePlan> {
  const isEverything = query.trim() === '';
  // The checks use what has been read, and would otherwise open each log too.
  await project.refresh();
  await project.readLogs(isEverything ? undefined : runs);
  const issues = await findIssues(project);
  return inSlices(planBundle(project, isEverything ? null : runs, logs, issues));
}

/** A zip of the runs' original lines, laid out as an evidence folder. It is streamed one file at a time. */
export function zipOf(project: Project, plan: BundlePlan, query: string): Readable {
  return Readable.from(zipped(project, plan, query), { objectMode: false });
}

/** Nothing is read until the first bytes are asked for, so that a failure always has a reader to go to. */
async function* zipped(project: Project, plan: BundlePlan, query: string): AsyncGenerator<Buffer> {
  const { folder, location } = project;
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const files: Manifest['files'] = [];
  const add = (path: string, content: () => Content, from?: Manifest['files'][number]['from']): void =>
    zip.addReadStreamLazy(path, ENTRY, (deliver) => {
      const measured = measure(content(), (bytes, sha256) =>
        files.push({ path, bytes, sha256, ...(from && { from }) }),
      );
      deliver(
        null,
        Readable.from(measured, { objectMode: false }).on('error', (error) => output.destroy(error)),
      );
    });

  add(BUNDLE_FILES.readme, () => [readme(project.name, plan, query)]);
  for (const extract of plan.extracts) {
    const { name } = extract.file;
    const path = location.format.nameInBundle?.(name, location) ?? name;
    add(path, () => bytesOf(project, extract), extract.from);
  }
  for (const name of plan.attachments) add(name, () => copyOf(folder, name));
  add(BUNDLE_FILES.manifest, () => {
    const manifest: Manifest = {
      format: 'statamcp-dashboard-bundle',
      version: 1,
      created_at: isoTime(Date.now()),
      project: project.name,
      query,
      masked: false,
      runs: plan.runs,
      left_out: plan.left_out,
      project_folders: plan.project_folders,
      source_errors: plan.source_errors,
      files,
      outcomes: plan.outcomes,
    };
    return [`${JSON.stringify(manifest, null, 1)}\n`];
  });
  add(BUNDLE_FILES.checksums, () => [checksumList(files)]);
  zip.on('error', (error: Error) => output.destroy(error));
  zip.end();
  yield* output;
}

async function* measure(content: Content, report: (bytes: number, sha256: string) => void): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const piece of content) {
    const chunk = typeof piece === 'string' ? Buffer.from(piece) : piece;
    hash.update(chunk);
    bytes += chunk.length;
    yield chunk;
  }
  report(bytes, hash.digest('hex'));
}

function readme(project: string, plan: BundlePlan, query: string): string {
  const { runs, aboutLogs } = plan;
  const errors = errorCountIn(plan);
  const damage = `THE EVIDENCE WAS DAMAGED when this bundle was made: verify found ${plural(errors, 'error')} in it.`;
  const cautions = [...(errors > 0 ? [damage] : []), ...aboutLogs.map((caution) => english(caution))];
  return `Audit evidence from ${project}: ${plural(runs, 'run')}${query ? `, selected by ${query}` : ''}

THIS BUNDLE IS UNMASKED. Its records are the original lines, byte for byte. They can hold absolute paths, user
names, arguments and passwords, and any logs can hold data and the name on the Stata licence.

${cautions.map((caution) => `${caution}\n\n`).join('')}In this folder:

    sha256sum -c ${BUNDLE_FILES.checksums}         checks every file
    statamcp-dashboard verify .     checks the records against each other, and the files against the manifest
    statamcp-dashboard .            opens the runs in a browser

${BUNDLE_FILES.manifest} says where each line came from, what was left out, and each outcome as derived at export.
The checksums show accidental change. They are not a signature: whoever can edit the files can edit them too.
`;
}
