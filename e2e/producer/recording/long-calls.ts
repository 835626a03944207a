import { join } from 'node:path';
import { startServer } from '../server.ts';
import { LOAD_SURVEY, logPath, type Stage, untilFileShows } from './stage.ts';

/** Calls during which something else happens. */
export async function playLongCalls(stage: Stage): Promise<void> {
  await playTwoServers(stage);
  await playInterruptedServer(stage);
  await playKilledServer(stage);
}

async function playTwoServers({ project, server, recorder }: Stage): Promise<void> {
  const second = await startServer(project, { negotiation: 'auto' });
  const bootstrap = await project.write('code/bootstrap.do', [
    '* Bootstrapped standard errors',
    LOAD_SURVEY,
    'sleep 31000',
    'regress wage school exper',
  ]);
  const regions = await project.write('code/regions.do', ['* Regional pay', LOAD_SURVEY, 'regress wage school region']);

  await recorder.play('concurrent_a_slow_watchdog', 'The do-file ran to its end, past the 30 s watchdog.', async () => {
    const slowCall = server.call('stata_do', { dofile_path: bootstrap, log_file_name: 'bootstrap' });
    await untilFileShows(logPath(project, 'bootstrap'), '. sleep');
    await recorder.play('concurrent_b', 'The do-file ran to its end on a second server, during the slow run.', () =>
      second.call('stata_do', { dofile_path: regions, log_file_name: 'regions' }),
    );
    await slowCall;
  });
  await second.close();
}

async function playInterruptedServer({ project, recorder }: Stage): Promise<void> {
  // In the default, synchronous mode the call would carry on and complete.
  const server = await startServer(project, { env: { STATA_MCP__IS_ASYNC_DO: 'true' } });
  const quantiles = await project.write('code/quantiles.do', ['* Quantile regressions', LOAD_SURVEY, 'sleep 60000']);

  await recorder.play('sigint_async_server', 'Ctrl-C reached the server, which stopped Stata midway.', async () => {
    void server.call('stata_do', { dofile_path: quantiles, log_file_name: 'quantiles' });
    await untilFileShows(logPath(project, 'quantiles'), '. sleep');
    const gone = server.kill('SIGINT');
    await untilFileShows(join(project.projectDir, '.statamcp/audit/stata_do.jsonl'), 'CancelledError');
    // An interrupted server lingers until its input closes, then exits with a traceback.
    await server.close();
    await gone;
  });
}

async function playKilledServer({ project, recorder }: Stage): Promise<void> {
  const server = await startServer(project);
  const trends = await project.write('code/trends.do', [
    '* Wage trends',
    LOAD_SURVEY,
    'sleep 3000',
    'regress wage school year',
  ]);

  await recorder.play('sigkill', 'The server was killed midway; Stata, left alone, finished its log.', async () => {
    void server.call('stata_do', { dofile_path: trends, log_file_name: 'trends' });
    await untilFileShows(logPath(project, 'trends'), '. sleep');
    await server.kill();
    await untilFileShows(logPath(project, 'trends'), 'log type:  text\n closed on');
  });
}
