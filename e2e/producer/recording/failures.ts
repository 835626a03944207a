import { join } from 'node:path';
import { LOAD_SURVEY, logPath, type Stage } from './stage.ts';

/** Calls that went wrong. The producer records most of them as `completed`. */
export async function playFailures({ project, server, recorder }: Stage): Promise<void> {
  const tenure = await project.write('code/tenure.do', [
    '* Does time with one employer pay?',
    LOAD_SURVEY,
    'summarize wage exper',
    'regress wage school tenure',
    'display "Tenure models done"',
  ]);
  await recorder.play('stata_r111', 'Line 4 stopped the do-file with r(111); Stata still exited with 0.', () =>
    server.call('stata_do', { dofile_path: tenure, log_file_name: 'tenure', read_log_when_error: true }),
  );

  const placebo = await project.write('code/placebo.do', ['* Placebo draws', LOAD_SURVEY, 'sleep 60000']);
  await recorder.play('mcp_timeout', 'Stata was stopped after 2 s; no artifact names its partial log.', () =>
    server.call('stata_do', { dofile_path: placebo, log_file_name: 'placebo', timeout: 2 }),
  );

  const power = await project.write('code/power.do', ['* Power by simulation', 'clear', 'set obs 4000000000']);
  await recorder.play('mcp_nonzero_exit', 'Stata crashed with exit code 1; no artifact names its partial log.', () =>
    server.call('stata_do', { dofile_path: power, log_file_name: 'power' }),
  );

  await recorder.play('missing_dofile', 'There was no such do-file, so Stata was not started.', () =>
    server.call('stata_do', { dofile_path: join(project.projectDir, 'code/appendix.do') }),
  );
  await recorder.play('handler_exception', 'There was no such log, and the caller got an error result.', () =>
    server.call('read_log', { file_path: logPath(project, 'appendix') }),
  );

  const damaged = await project.write('data/damaged.dta', ['<stata_dta><header>']);
  await recorder.play('data_info_corrupt_file', 'The file was unreadable, and the caller was told so in prose.', () =>
    server.call('get_data_info', { data_path: damaged }),
  );
}
