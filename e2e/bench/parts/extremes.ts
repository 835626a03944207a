import { setTimeout as sleep } from 'node:timers/promises';
import type { RunPage } from '../../../shared/api/runs.ts';
import type { LogMatches } from '../../../shared/api/stata.ts';
import type { Bench } from '../bench.ts';
import { pageLoad, withPage } from '../browser.ts';
import type { Launched } from '../launch.ts';
import { ms, timed } from '../measure.ts';
import { measureMemory } from '../usage.ts';

export async function measureExtremes(bench: Bench): Promise<void> {
  bench.table = 'Very large runs';
  await withPage((page) =>
    bench.withServer(async (server) => {
      const { runs } = await server.get<RunPage>('runs');
      const idOf = (file: string): string | undefined => runs.find((run) => run.source_path === file)?.run_id;
      const load = (row: string, file: string, tab: string, text: string): Promise<void> =>
        bench.measure(row, () => pageLoad(page, server, `/runs/${idOf(file)}?tab=${tab}`, '.tab', text));

      const reading = Promise.all([timed(server.untilLogsAreRead), slowestList(server)]);
      await load('A 1 GB log: page load to the stop, just after the start', 'huge.do', 'log', 'Stata stopped here');
      const [read, slowest] = await reading;
      bench.report('A 1 GB log: read whole', ms(read));
      bench.report('A 1 GB log: the slowest list of runs meanwhile', ms(slowest));
      await measureMemory(bench, server, 'with that log read');
      await load('A 1 GB log: page load to the stop, once read', 'huge.do', 'log', 'Stata stopped here');
      await bench.measure('A 1 GB log: searched whole', async () =>
        ms(await timed(() => search(server, idOf('huge.do')))),
      );
      await load('A waterfall of 5,000 spans: page load', 'spans.do', 'waterfall', 'extra.');
      await load('A diff of 20,000 lines, 400 changed: page load', 'long.do', 'history', 'revised');
    }),
  );
}

async function slowestList(server: Launched): Promise<number> {
  let [slowest, isPending] = [0, true];
  while (isPending) {
    const began = performance.now();
    isPending = (await server.get<RunPage>('runs')).runs.some((run) => run.outcome_pending);
    slowest = Math.max(slowest, performance.now() - began);
    await sleep(100);
  }
  return slowest;
}

async function search(server: Launched, id: string | undefined): Promise<void> {
  for (let from: number | null = 0; from !== null; ) {
    from = (await server.get<LogMatches>(`runs/${id}/log/search?text=absent&from=${from}`)).next;
  }
}
