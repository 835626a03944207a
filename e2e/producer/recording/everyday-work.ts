import { setTimeout as sleep } from 'node:timers/promises';
import { LOAD_SURVEY, logPath, type Stage } from './stage.ts';

const SURVEY_CSV = ['wage,school,exper,female', '14.2,12,6,1', '23.75,16,11,0', '18.4,14,3,1', '31.1,18,19,0'];

/** Calls that did what their caller wanted. */
export async function playEverydayWork({ project, server, recorder }: Stage): Promise<void> {
  const survey = await project.write('data/survey.csv', SURVEY_CSV);
  await recorder.play('data_info_ok', 'The caller got a summary of the file.', () =>
    server.call('get_data_info', { data_path: survey, head: 2 }),
  );
  await recorder.play('help_ok', 'The caller got the help text.', () => server.call('help', { cmd: 'regress' }));

  const sampleLines = ['* Build the estimation sample', LOAD_SURVEY, 'keep if wage < .', 'summarize wage school'];
  const sample = await project.write('code/sample.do', sampleLines);
  await recorder.play('completed', 'The do-file ran to its end.', () =>
    server.call('stata_do', { dofile_path: sample }),
  );
  // Default log names have a resolution of one second.
  await sleep(1000);
  await recorder.play('snapshot_reuse', 'The unchanged do-file ran to its end again.', () =>
    server.call('stata_do', { dofile_path: sample }),
  );
  await project.write('code/sample.do', sampleLines.toSpliced(3, 0, 'drop if exper > 45'));
  await recorder.play('edited_rerun', 'The do-file gained a line, then ran to its end.', () =>
    server.call('stata_do', { dofile_path: 'code/sample.do', log_file_name: 'sample', enable_smcl: false }),
  );

  const returns = await project.write('code/returns.do', [
    '* Returns to schooling',
    LOAD_SURVEY,
    'generate log_wage = ln(wage)',
    'regress log_wage school exper, vce(robust)',
  ]);
  await recorder.play('shared_log_first', 'The do-file ran to its end; the next run overwrote its log.', () =>
    server.call('stata_do', { dofile_path: returns, log_file_name: 'estimates' }),
  );
  const genderGap = await project.write('code/gender_gap.do', [
    '* Pay gap between women and men',
    LOAD_SURVEY,
    'regress wage female school exper',
  ]);
  await recorder.play('shared_log_second', 'The do-file ran to its end, overwriting estimates.log.', () =>
    server.call('stata_do', { dofile_path: genderGap, log_file_name: 'estimates' }),
  );
  await recorder.play('read_log_ok', 'The caller got the end of the log.', () =>
    server.call('read_log', { file_path: logPath(project, 'estimates'), lines: -30 }),
  );
}
