// npm run bench [-- SIZE...], where a size is a number of runs or the word "extremes".
import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import type { RunPage } from '../../shared/api/runs.ts';
import type { ServerStatus } from '../../shared/api/status.ts';
import { formatBytes, formatCount } from '../../shared/text/format.ts';
import { Scratch } from '../support/evidence.ts';
import { measureList, withPage } from './browser.ts';
import { measureCommands, measureOtlp } from './commands.ts';
import { measureExtremes } from './extremes.ts';
import { generateEvidence } from './generate.ts';
import { launch } from './launch.ts';
import { heading, ms, report, timed, UsageProbe } from './measure.ts';
import { measureEvents, measureRequests, measureUsage } from './requests.ts';
import { measureStartUp } from './start-up.ts';

const MOST_LOGS = 50_000;
/** New evidence each time, so that nothing can be tuned to it. */
const seed = randomInt(1_000_000);
const sizes = process.argv.length > 2 ? process.argv.slice(2) : ['1000', '100000', '1000000', 'extremes'];

console.log(`Node ${process.version} on ${process.platform}, ${availableParallelism()} cores, seed ${seed}`);
for (const size of sizes) {
  const folders = new Scratch();
  const project = join(folders.path, 'study');
  const measuring = size === 'extremes' ? measureExtremes(project) : measureSize(Number(size), project, folders.path);
  await measuring.finally(() => folders.remove());
}

async function measureSize(runs: number, project: string, outputFolder: string): Promise<void> {
  generateEvidence(project, { runs, logs: MOST_LOGS, seed });
  heading(`${formatCount(runs)} runs`);
  const floor = await measureStartUp(project, runs > 500_000 ? 3 : 7);

  const probe = new UsageProbe(join(outputFolder, 'usage.json'));
  const server = await launch(project, probe.env);
  report('From `ready` to every outcome', ms(await timed(() => server.until((status) => !status.outcomes_pending))));
  report('Size of the JSONL files', formatBytes((await server.get<ServerStatus>('status')).bytes_found));
  const latest = (await server.get<RunPage>('runs?limit=1000')).runs;
  await measureRequests(server, project);

  const setting = { project, outputFolder, floor, probe, runId: latest[0]?.run_id ?? '' };
  const period = `after:${latest.at(-1)?.started_at} before:${latest[0]?.started_at}`;
  const writer = new ProjectWriter(project, { seed: 'appends' });
  await measureEvents(server, writer);
  await withPage((page) => measureList(page, server, writer));
  await measureUsage(server, probe);
  await server.stop();

  measureCommands({ ...setting, latest: period });
  await measureOtlp({ ...setting, latest: period });
}
