import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import type { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import type { RunPage } from '../../shared/api/runs.ts';
import { duckDbQueries, HAS_DUCKDB, timeDuckDb } from './duckdb.ts';
import type { Launched } from './launch.ts';
import { median, ms, percentile, report, samples, timed, type UsageProbe } from './measure.ts';

const REPEATS = 21;
const APPENDS = 300;
const IDLE_MS = 5000;
const IDLE_SPELLS = 7;

export async function measureRequests(server: Launched, project: string): Promise<void> {
  const time = async (route: (index: number) => string, repeats = REPEATS): Promise<number> =>
    median(await samples(repeats, (index) => timed(() => server.get(route(index)))));
  const { runs } = await server.get<RunPage>('runs?q=tool:stata_do');
  const sql = duckDbQueries(join(project, '.statamcp'), runs[0]?.run_id ?? '');
  const compare = async (what: string, route: (index: number) => string, peerQuery: string): Promise<void> => {
    const ours = await time(route);
    const peer = HAS_DUCKDB ? await timeDuckDb(peerQuery) : null;
    report(
      what,
      ms(ours),
      peer === null ? 'DuckDB is not installed' : `${(peer / ours).toFixed(0)} × faster than DuckDB (${ms(peer)})`,
    );
  };
  await compare("One run's full view", (index) => `runs/${runs[index]?.run_id}`, sql.run);
  await compare('A filtered page with its total', () => 'runs?q=status:blocked+tool:stata_do', sql.page);
  await compare('Facets', () => 'facets', sql.facets);
  await compare('The histogram', () => 'histogram', sql.histogram);

  report('Text search', ms(await time((index) => `runs?q=results${index}`)));
  report('`code:` search, the first', ms(await time(() => 'runs?q=code:table2', 1)));
  report('`code:` search, later ones', ms(await time((index) => `runs?q=code:table${index + 3}`, 5)));
  report('Longest first', ms(await time(() => 'runs?sort=longest')));
  report('Overview', ms(await time(() => 'overview', 5)));
  report('Security', ms(await time(() => 'security', 5)));
  report('Integrity', ms(await time(() => 'integrity', 3)));
}

export async function measureEvents(server: Launched, writer: ProjectWriter): Promise<void> {
  let heard = (_: string): void => {};
  const parser = createParser({ onEvent: ({ data }) => heard(data) });
  const { body } = await server.request('events');
  const done = new AbortController();
  const reading = body
    ?.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }), { signal: done.signal });
  const delays = await samples(APPENDS, async (index) => {
    await sleep(5 + (index % 20));
    return timed(() => {
      const id = writer.write({ kind: 'help', at: Date.now() });
      return new Promise<void>((resolve) => {
        heard = (data) => data.includes(id) && resolve();
      });
    });
  });
  done.abort();
  await reading?.catch(() => {});
  report('Append to SSE event', `p50 ${ms(median(delays))}, p99 ${ms(percentile(delays, 99))}`);
}

/** Windows has no signal by which to ask a running process. */
export async function measureUsage(server: Launched, probe: UsageProbe): Promise<void> {
  if (process.platform === 'win32') return;
  // The garbage collector tidies up once after the last request, so this takes the median of several spells.
  const shares = await samples(IDLE_SPELLS, async () => {
    const before = await probe.ask(server.process);
    const spell = await timed(() => sleep(IDLE_MS).then(() => probe.ask(server.process)));
    return (100 * (probe.read().cpuMs - before.cpuMs)) / spell;
  });
  report('Peak memory, after all of the above', `${probe.read().peakMB.toFixed(0)} MB`);
  report('Idle', `${median(shares).toFixed(1)}% of a core`);
}
