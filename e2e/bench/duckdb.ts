import { spawnSync } from 'node:child_process';
import { withSlashes } from '../../shared/text/paths.ts';
import { median, samples, timeProcess } from './measure.ts';

export const HAS_DUCKDB = spawnSync('duckdb', ['--version']).status === 0;

/** The same questions in SQL. Naming the columns spares DuckDB from guessing them, which is its fastest form. */
export function duckDbQueries(root: string, runId: string): Record<'run' | 'page' | 'facets' | 'histogram', string> {
  const at = (glob: string): string => `'${withSlashes(root)}/${glob}'`;
  const ledgers = (...columns: string[]): string =>
    `read_ndjson(${at('audit/*.jsonl')}, columns = {${columns.map((name) => `${name}: 'VARCHAR'`).join(', ')}})`;
  const everything = `read_ndjson_objects([${['audit/*.jsonl', 'snapshot/*.jsonl', 'debug/*.jsonl*'].map(at)}])`;
  return {
    run: `select json from ${everything} where contains(json, '${runId}')`,
    page: `select run_id, min(timestamp) started, max(source_reference) file, count(*) over ()
      from ${ledgers('run_id', 'event', 'tool', 'timestamp', 'source_reference')} where tool = 'stata_do' group by run_id
      having bool_or(event = 'blocked') and file ilike '%results%' order by started desc limit 100`,
    facets: `select event, tool, client, source_reference, count(*) from ${ledgers('event', 'tool', 'client', 'source_reference')}
      group by grouping sets (event, tool, client, source_reference) order by count(*) desc limit 400`,
    histogram: `select timestamp[:10], event, count(*) from ${ledgers('event', 'timestamp')} where event <> 'started' group by all`,
  };
}

export async function timeDuckDb(sql: string): Promise<number> {
  return median(await samples(5, () => timeProcess('duckdb', ['-json', '-c', sql])));
}
