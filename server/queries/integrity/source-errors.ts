import type { Manifest } from '../../../shared/api/manifest.ts';
import { groupBy } from '../../../shared/base/collections.ts';
import { message } from '../../../shared/messages/message.ts';
import { CHECKS, type CheckCode, issue } from '../../../shared/model/issue.ts';
import { type PlacedIssue, placed } from './placed-issue.ts';

/** The errors that a bundle's source had, and that the bundle's own lines do not show. */
export function unshownSourceErrors(manifest: Manifest | null, found: readonly PlacedIssue[]): PlacedIssue[] {
  const shown = groupBy(found, ({ code, severity }): string | null => (severity === 'error' ? code : null));
  return (manifest?.source_errors ?? []).flatMap(({ code, file, count: atExport, about_other_runs }) => {
    const count = atExport - (shown.get(code)?.splice(0, atExport).length ?? 0);
    if (count <= 0) return [];
    const known = Object.hasOwn(CHECKS, code) ? (code as CheckCode) : 'bundle_mismatch';
    const said = message(about_other_runs ? 'export.bundle.source_error_elsewhere' : 'export.bundle.source_error', {
      count,
    });
    return placed({ ...issue(known, said), severity: about_other_runs ? 'warning' : 'error' }, file);
  });
}
