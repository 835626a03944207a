import type { ExportKind, ExportOptions, ExportPreview } from '../../shared/api/exports.ts';
import type { PlainCode } from '../../shared/messages/message.ts';
import type { Say } from '../../shared/messages/wording.ts';
import type { Run } from '../../shared/model/run.ts';

/** What an export of these runs does and does not carry, for its preview and for the report's own first page. */
export function contentsOf(
  kind: ExportKind,
  options: ExportOptions,
  runs: readonly Run[],
  say: Say,
): ExportPreview['contents'] {
  const [isReport, isBundle] = [kind === 'report', kind === 'bundle'];
  const hasAgentRows = runs.some(({ agent }) => agent !== null);
  const logs = kind !== 'csv' && options.logs;
  const contents: [PlainCode | false, boolean][] = [
    ['export.holds.calls', true],
    ['export.holds.decisions', isReport || isBundle],
    ['export.holds.results', isReport ? options.results : logs],
    ['export.holds.code', isBundle || (isReport && options.code)],
    ['export.holds.logs', logs],
    [hasAgentRows && 'export.holds.result_summaries', isBundle || logs],
    [
      hasAgentRows ? 'export.holds.records_and_commands' : 'export.holds.records',
      isBundle || (isReport && options.records),
    ],
    ['export.holds.paths', !isReport || options.paths],
    ['export.holds.credentials', isBundle],
  ];
  return contents.flatMap(([what, leaves]) => (what ? { what: say(what), leaves } : []));
}
