import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { installStataMcp } from '../install.ts';
import { logPath, type Stage, untilFileShows } from './stage.ts';

/** Earlier scenarios' do-files again, through `stata-mcp tool do` with no server involved. */
export async function playCommandLine({ project, recorder }: Stage): Promise<void> {
  const executable = await installStataMcp();
  const start = (doFile: string, logName: string, ...options: string[]): ChildProcess =>
    spawn(executable, ['tool', 'do', doFile, '--log-file-name', logName, ...options], {
      cwd: project.projectDir,
      env: project.env,
      stdio: 'ignore',
    });

  await recorder.play('standalone_completed', 'From the command line, the do-file ran to its end.', () =>
    once(start('code/returns.do', 'returns_cli'), 'exit'),
  );
  await recorder.play('standalone_r111', 'From the command line, line 4 stopped the do-file with r(111).', () =>
    once(start('code/tenure.do', 'tenure_cli'), 'exit'),
  );
  await recorder.play('standalone_timeout', 'From the command line, Stata was stopped after 2 s.', () =>
    once(start('code/placebo.do', 'placebo_cli', '--timeout', '2'), 'exit'),
  );
  await recorder.play('standalone_nonzero_exit', 'From the command line, Stata crashed with exit code 1.', () =>
    once(start('code/power.do', 'power_cli'), 'exit'),
  );
  await recorder.play('standalone_keyboard_interrupt', 'From the command line, Ctrl-C stopped Stata.', async () => {
    const command = start('code/quantiles.do', 'quantiles_cli');
    await untilFileShows(logPath(project, 'quantiles_cli'), '. sleep');
    command.kill('SIGINT');
    await once(command, 'exit');
  });
}
