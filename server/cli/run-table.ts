import type { RunSummary } from '../../shared/api/runs.ts';
import { duration } from '../../shared/labels/durations.ts';
import { outcomeLabel, target } from '../../shared/labels/results.ts';
import { riskLabel } from '../../shared/labels/security.ts';
import { english } from '../../shared/messages/english.ts';
import { formatTime, zoneName } from '../../shared/text/format.ts';
import { type TextCell, TextTable } from './table.ts';
import { RESULT_STYLES } from './terminal.ts';

/** Formats runs as they come, with a heading before the first. */
export function runTable(withProject: boolean): (runs: readonly RunSummary[]) => string {
  const table = new TextTable();
  const names = [
    `STARTED (${zoneName(Date.now())})`,
    'STATUS',
    'OUTCOME',
    'TOOK',
    'TOOL',
    'RUN ID',
    ...(withProject ? ['PROJECT'] : []),
    'TARGET',
  ];
  const headings: TextCell[][] = [names.map((text) => ({ text, style: 'dim', alignRight: text === 'TOOK' }))];
  const row = (run: RunSummary): TextCell[] => [
    run.started_at && formatTime(run.started_at),
    { text: run.status, style: run.outcome === null ? RESULT_STYLES[run.result] : null },
    {
      text:
        english(outcomeLabel(run)) ??
        (run.risk_type ? english(riskLabel(run.risk_type)) : run.flagged ? 'Flagged' : ''),
      style: RESULT_STYLES[run.result],
    },
    { text: run.duration_ms === null ? '' : english(duration(run.duration_ms)), alignRight: true },
    run.tool,
    { text: run.run_id, style: 'dim' },
    ...(withProject ? [run.project] : []),
    target(run),
  ];
  return (runs) => table.format([...headings.splice(0), ...runs.map(row)]);
}
