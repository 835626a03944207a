import type { Manifest } from '../../../shared/api/manifest.ts';
import { parseJsonLine } from '../../../shared/base/json-line.ts';
import { BUNDLE_FILES } from '../../../shared/model/bundle.ts';
import { type BlankVerdict, VERDICTS } from '../../../shared/model/log-verdict.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { Folder } from '../../system/folder.ts';
import type { ExportedVerdict } from '../logs/log-finder.ts';

const LARGEST_MANIFEST = 400 * 1024 * 1024;

/** Null when the manifest is missing, damaged, or of a version that this release does not know. */
export async function readManifest(folder: Folder): Promise<Manifest | null> {
  // Loaded here, so that commands which open no bundle do not pay for the schema library.
  const { Manifest } = await import('../../../shared/api/manifest.ts');
  const reading = folder.open(BUNDLE_FILES.manifest, (file) =>
    new TextDecoder().decode(file.read(0, LARGEST_MANIFEST)),
  );
  return reading.state === 'read' ? (Manifest.safeParse(parseJsonLine(reading.value)).data ?? null) : null;
}

/** A log that was already missing or overwritten at export is not declared left out, so that damage is still reported. */
export function exportedVerdicts(manifest: Manifest | null): ExportedVerdict {
  const outcomes = new Map(manifest?.outcomes.map((entry) => [entry.run_id, entry]));
  const leftOut = new Set(manifest?.left_out.logs);
  const overwritten = new Set(manifest?.left_out.overwritten_logs);
  return (run: Run): BlankVerdict | null => {
    if (overwritten.has(run.id)) return VERDICTS.overwritten;
    const entry = leftOut.has(run.id) ? outcomes.get(run.id) : undefined;
    return entry ? { state: 'exported', outcome: entry.outcome ?? 'unknown', returnCode: entry.return_code } : null;
  };
}
