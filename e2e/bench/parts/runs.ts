import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { RunPage, RunSummary } from '../../../shared/api/runs.ts';
import type { ServerStatus } from '../../../shared/api/status.ts';
import type { Bench } from '../bench.ts';
import { duckDbQueries, HAS_DUCKDB, timeDuckDb } from '../duckdb.ts';
import type { Launched } from '../launch.ts';
import { mb, median, ms, timed, timeProcess, times } from '../measure.ts';
import { measureIdle, measureMemory } from '../usage.ts';
import { measureLive } from './live.ts';

const FLOOR = join(import.meta.dirname, '..', 'floor.js');
const [STARTING, REQUESTS] = ['Starting and checking', 'Requests'];
const REPEATS = 21;
/** They select the same runs, and no answer can be kept from the request before. */
const SPELLINGS = ['results', 'result', 'esults', 'main_res', 'n_result'];

export async function measureRuns(bench: Bench): Promise<void> {
  const floor = await measureStartUp(bench, 5);
  const latest = await bench.withServer(async (server) => {
    await measureReading(bench, server);
    const { runs } = await server.get<RunPage>('runs?limit=1000');
    await measureRequests(bench, server);
    await measureLive(bench, server);
    bench.table = STARTING;
    await measureMemory(bench, server, 'after every request below');
    await measureIdle(bench, server);
    return runs;
  });
  await measureCommands(bench, latest, floor);
}

/** What must hold at a size that is too large to measure whole. */
export async function measureScale(bench: Bench): Promise<void> {
  await measureStartUp(bench, 3);
  await bench.withServer(async (server) => {
    await measureReading(bench, server);
    bench.table = REQUESTS;
    await bench.firstAndLater('Integrity', server, 'integrity');
    bench.table = STARTING;
    await measureMemory(bench, server, 'after every request below');
  });
}

/** The three take turns, so that a busy moment on the machine falls on all of them alike. Returns the floor. */
async function measureStartUp(bench: Bench, rounds: number): Promise<number> {
  const taken: Record<'floor' | 'answeredAfter' | 'readyAfter' | 'verify', number>[] = [];
  for (let round = 0; round < rounds; round++) {
    const floor = await timeProcess(process.execPath, [FLOOR, bench.root]);
    const { answeredAfter, readyAfter } = await bench.withServer((server) => server);
    taken.push({
      floor,
      answeredAfter,
      readyAfter,
      verify: await withoutLogs(bench, () => bench.timeCommand('verify')),
    });
  }
  const typical = (what: keyof (typeof taken)[number]): number => median(taken.map((round) => round[what]));
  const floor = typical('floor');
  const compared = (time: number): string => `${ms(time)} (${times(time / floor)})`;
  bench.table = STARTING;
  bench.report('The floor: read and parse every JSONL line', ms(floor));
  bench.report('Start to first answer', ms(typical('answeredAfter')));
  bench.report('Start to `ready`', compared(typical('readyAfter')));
  bench.report('`verify`, with the logs deleted', compared(typical('verify')));
  return floor;
}

function withoutLogs(bench: Bench, work: () => Promise<number>): Promise<number> {
  const [logs, aside] = [join(bench.root, 'stata-mcp-log'), join(bench.project, 'logs-aside')];
  const putBack = (): void => renameSync(aside, logs);
  renameSync(logs, aside);
  process.prependOnceListener('exit', putBack);
  return work().finally(() => {
    process.off('exit', putBack);
    putBack();
  });
}

async function measureReading(bench: Bench, server: Launched): Promise<void> {
  await measureMemory(bench, server, 'at `ready`');
  bench.report('From `ready` to every log read', ms(await timed(server.untilLogsAreRead)));
  await measureMemory(bench, server, 'with every log read');
  bench.report('Size of the JSONL files', mb((await server.get<ServerStatus>('status')).bytes_found));
}

async function measureRequests(bench: Bench, server: Launched): Promise<void> {
  const { runs } = await server.get<RunPage>('runs?q=tool:stata_do');
  const sql = duckDbQueries(bench.root, runs[0]?.run_id ?? '');
  const compare = (row: string, route: (index: number) => string, peerQuery: string): Promise<void> =>
    bench.measure(row, async () => {
      const ours = await bench.time(server, route, REPEATS);
      const peer = HAS_DUCKDB ? await timeDuckDb(peerQuery) : null;
      return peer === null ? ms(ours) : `${ms(ours)} (${times(peer / ours)}; ${ms(peer)})`;
    });
  bench.table = REQUESTS;
  await compare("One run's full view", (index) => `runs/${runs[index]?.run_id}`, sql.run);
  const filtered = (index: number): string =>
    `runs?q=status:blocked+tool:stata_do+${SPELLINGS[index % SPELLINGS.length]}`;
  await compare('A filtered page with a text term', filtered, sql.page);
  await compare('Facets', () => 'facets', sql.facets);
  await compare('The histogram', () => 'histogram', sql.histogram);
  await bench.request('Text search', server, (index) => `runs?q=results${index}`);
  await bench.request('`code:` search, the first', server, () => 'runs?q=code:table2', 1);
  await bench.request('`code:` search, later ones', server, (index) => `runs?q=code:table${index + 3}`, 5);
  await bench.request('Longest first', server, () => 'runs?sort=longest');
  await bench.firstAndLater('Activity', server, 'overview');
  await bench.firstAndLater('Security', server, 'security');
  await bench.firstAndLater('Integrity', server, 'integrity');
}

async function measureCommands(bench: Bench, latest: RunSummary[], floor: number): Promise<void> {
  const period = `after:${latest.at(-1)?.started_at} before:${latest[0]?.started_at}`;
  const receiver = createServer((request, response) => request.resume().on('end', () => response.end()));
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const commands = {
    '`runs`, blocked ones': ['runs', '--query', 'status:blocked'],
    '`show`': ['show', latest[0]?.run_id ?? ''],
    '`runs --csv`, all': ['runs', '--csv'],
    '`verify`, reading every log too': ['verify'],
    '`seal`': ['seal', ...bench.output('seal.json')],
    '`report`, 1,000 runs': ['report', '--query', period, ...bench.output('report.html')],
    '`bundle`, all': ['bundle', ...bench.output('bundle.zip')],
    '`otlp`, all, to a receiver that discards': [
      'otlp',
      '--endpoint',
      `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`,
    ],
  };
  bench.table = 'Commands';
  for (const [row, args] of Object.entries(commands)) await bench.command(row, args, floor);
  receiver.close();
}
