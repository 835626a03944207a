import type { ExportKind, ExportOptions, ExportPreview } from '../api/exports.ts';

/** What each export does and does not carry, for its preview and for the report's own first page. */
export function contentsOf(kind: ExportKind, { code, logs, paths }: ExportOptions): ExportPreview['contents'] {
  const [isReport, isBundle] = [kind === 'report', kind === 'bundle'];
  return [
    { what: 'Tools, times, file names, statuses, outcomes and errors', leaves: true },
    { what: 'Arguments, security decisions, steps and raw records', leaves: isReport || isBundle },
    { what: 'The code that ran', leaves: isBundle || (isReport && code) },
    { what: "Stata's logs, messages and failing commands, which can show data", leaves: kind !== 'csv' && logs },
    { what: "VT Code's result summaries", leaves: isBundle || (isReport && logs) },
    { what: 'Absolute paths, which can name people and machines', leaves: !isReport || paths },
    { what: 'Logins and query strings in URLs', leaves: isBundle },
  ];
}
