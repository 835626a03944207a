import { startServer } from '../server.ts';
import { LOAD_SURVEY, type Stage } from './stage.ts';

/** The guards that are off unless a project asks for them. */
export const OPTIONAL_GUARDS_TOML = [
  '[SECURITY]',
  'enable_data_command_path_guard = true',
  'strict_data_info_local_boundary = true',
  '[BETA]',
  'enable_data_info_url_guard = true',
  'data_info_allowed_url_domains = ["statistics.invalid"]',
];

export async function playGuards(stage: Stage): Promise<void> {
  await playRefusedDoFiles(stage);
  await playRefusedReads(stage);
  await playGuardSwitchedOff(stage);
}

async function playRefusedDoFiles({ project, server, recorder }: Stage): Promise<void> {
  const refuse = (scenario: string, reason: string, path: string, lines: string[]): Promise<void> =>
    recorder.play(scenario, `Stata was not started: ${reason}.`, async () =>
      server.call('stata_do', { dofile_path: await project.write(path, lines) }),
    );

  await refuse('block_path_boundary', 'the do-file lies outside the project', '../Downloads/replication.do', [
    LOAD_SURVEY,
  ]);
  await refuse('block_package_management', 'line 2 installs a package', 'code/packages.do', [
    '* Table export',
    'ssc install estout, replace',
  ]);
  await refuse('block_guard_command_pattern_macro', 'it uses the shell and deletes files', 'code/housekeeping.do', [
    '* Clear out old tables',
    'shell ls tables',
    'erase "tables/draft.tex"',
    'local remove "rmdir"',
    'display "Next step: `remove\'"',
  ]);
  await refuse('block_parse_error', 'line 3 has an unclosed quote, and no package command', 'code/labels.do', [
    '* Labels for the tables',
    LOAD_SURVEY,
    'label variable school "Years of schooling',
  ]);
  await refuse('block_guard_data_path_context', 'it changes folder and loads outside data', 'code/prices.do', [
    '* Deflate wages',
    'cd ".."',
    'use "../Downloads/prices.dta", clear',
  ]);
}

async function playRefusedReads({ project, server, recorder }: Stage): Promise<void> {
  const refuse = (scenario: string, reason: string, source: string): Promise<void> =>
    recorder.play(scenario, `Nothing was read or requested: ${reason}.`, () =>
      server.call('get_data_info', { data_path: source }),
    );

  const prices = await project.write('../Downloads/prices.csv', ['year,index', '2020,100']);
  await refuse('block_data_local', 'the file lies outside the project', prices);
  await refuse('block_data_non_https', 'the URL is plain http', 'http://statistics.invalid/prices.csv');
  await refuse('block_data_userinfo', 'the URL held a login', 'https://guest:guest@statistics.invalid/prices.csv');
  await refuse('block_data_ip', 'the host is an IP address', `https://${project.deadEnd}/prices.csv`);
  await refuse('block_data_domain', 'the domain is not on the list', 'https://mirror.invalid/prices.csv');

  const diary = await project.write('diary.log', ['Check the 2020 price index.']);
  await recorder.play('block_read_log', 'Nothing was read: the file is in the project but outside .statamcp.', () =>
    server.call('read_log', { file_path: diary }),
  );
}

async function playGuardSwitchedOff({ project, recorder }: Stage): Promise<void> {
  const unguarded = await startServer(project, { env: { STATA_MCP__IS_GUARD: 'false' } });
  const unions = await project.write('code/unions.do', ['* Union coverage', LOAD_SURVEY, 'summarize union']);
  await recorder.play('guard_disabled_warning', 'A harmless do-file ran to its end with the guard off.', () =>
    unguarded.call('stata_do', { dofile_path: unions, log_file_name: 'unions' }),
  );
  await unguarded.close();
}
