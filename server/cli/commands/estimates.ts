import type { RunEstimate } from '../../../shared/api/estimates.ts';
import { commandOf } from '../../../shared/compare/coefficients.ts';
import { workCoverageSentences } from '../../../shared/labels/work.ts';
import { english } from '../../../shared/messages/english.ts';
import { formatCount, formatTime } from '../../../shared/text/format.ts';
import { estimatesOf, runsWithTables } from '../../queries/estimates.ts';
import { checkQuery } from '../../queries/select.ts';
import { type OpenOptions, openWorkspace } from '../../store/store.ts';
import { destination, type OutputOptions } from '../destination.ts';
import { requireEvidence, withProgress } from '../open.ts';
import { jsonLine, tell } from '../terminal.ts';

interface EstimatesOptions extends OpenOptions, OutputOptions {
  readonly query: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

type Tables = AsyncIterable<readonly RunEstimate[]>;

export async function estimates(paths: string[], options: EstimatesOptions): Promise<void> {
  checkQuery(options.query);
  const workspace = openWorkspace(paths, options);
  const write = destination(options, workspace);
  await requireEvidence(workspace);
  const { runs, coverage } = await withProgress(runsWithTables(workspace, options.query), () => 'Reading logs');
  const format = options.csv
    ? (await import('../../exports/estimates-csv.ts')).estimatesCsv
    : options.json
      ? asJson
      : asText;
  await write(format(estimatesOf(workspace, runs.toReversed(), coverage)));
  if (runs.length === 0) tell('No run that matches printed a table of estimates.');
  for (const sentence of workCoverageSentences(coverage)) tell(english(sentence));
}

async function* asJson(runs: Tables): AsyncGenerator<string> {
  for await (const tables of runs) yield tables.map((table) => jsonLine(table)).join('');
}

async function* asText(runs: Tables): AsyncGenerator<string> {
  const layout = new (await import('../table.ts')).TextTable();
  for await (const tables of runs) {
    yield layout.format(
      tables.map((table) => [
        table.started_at && formatTime(table.started_at),
        { text: table.run_id, style: 'dim' },
        table.source_path,
        table.depvar_name,
        { text: table.n === null ? '' : `N ${formatCount(table.n)}`, alignRight: true },
        commandOf(table),
      ]),
    );
  }
}
