import { Command, InvalidArgumentError, Option } from 'commander';
import { LANGUAGES } from '../../shared/messages/message.ts';
import { ENCODINGS } from '../../shared/stata/encodings.ts';
import { listOf } from '../../shared/text/format.ts';
import { packageVersion } from '../system/package.ts';

const DEFAULT_PORT = 7828;
const PATHS =
  'a project folder, its evidence folder, a folder of projects, or a VT Code audit file (default: the project around you)';

/** Each command loads its own code, so that none pays for another's libraries. */
export function program(): Command {
  const root = new Command('statamcp-dashboard')
    .description('See what AI agents did in Stata, from the evidence that MCP-for-Stata and VT Code write.')
    .version(packageVersion())
    .enablePositionalOptions()
    .helpCommand(true)
    .showHelpAfterError('Add --help for usage and examples.')
    .exitOverride();

  withExamples(root, '', '~/projects/wages ~/projects/trade', '--demo', 'runs --query is:problem')
    .argument('[PATH...]', PATHS)
    .option('--port <N>', 'the port, or the next free one; 0 picks any', wholeNumber(0, 65_535), DEFAULT_PORT)
    .option('--host <H>', 'the address to listen on', '127.0.0.1')
    .option('--allow-host <H>', 'accept another host name; may be repeated', (host, hosts: string[] = []) => [
      ...hosts,
      host,
    ])
    .option('--no-open', 'do not open a browser')
    .option('--demo', 'show a made-up project that keeps running')
    .action(async (paths, options) => (await import('./commands/serve.ts')).serve(paths, options));

  withExamples(
    printingOrWriting(root.command('runs')),
    'runs --query "outcome:stata_error after:7d"',
    `runs --query 'code:"table2.tex"'`,
    'runs --csv --output runs.csv',
  )
    .description('list runs, newest first')
    .argument('[PATH...]', PATHS)
    .addOption(query())
    .addOption(new Option('--json', 'one JSON summary a line').conflicts('csv'))
    .option('--csv', 'CSV for Stata and Excel')
    .addOption(
      new Option('--follow', 'oldest first, then keep printing runs as they begin and end').conflicts('output'),
    )
    .option(
      '--limit <N>',
      'only the newest N (default: 50 in a terminal, otherwise all)',
      wholeNumber(1, Number.MAX_SAFE_INTEGER),
    )
    .action(async (paths, options) => (await import('./commands/runs.ts')).runs(paths, options));

  withExamples(root.command('show'), 'show 20260901T091502123456Z_5be1c0de4a7f9d23')
    .description('explain one run')
    .argument('<RUN_ID>')
    .argument('[PATH...]', PATHS)
    .option('--project <NAME>', 'which copy, when several paths have the run')
    .option('--json', 'the whole view, as the HTTP API gives it')
    .action(async (id, paths, options) => (await import('./commands/show.ts')).show(id, paths, options));

  withExamples(
    printingOrWriting(root.command('estimates')),
    'estimates --query depvar:wage',
    'estimates --csv --output estimates.csv',
  )
    .description('list the coefficient tables that runs printed, newest run first')
    .argument('[PATH...]', PATHS)
    .addOption(query())
    .addOption(new Option('--json', 'one table a line, with its coefficients').conflicts('csv'))
    .option('--csv', 'CSV for Stata and Excel, a row a coefficient')
    .action(async (paths, options) => (await import('./commands/estimates.ts')).estimates(paths, options));

  withExamples(printingOrWriting(root.command('files')), 'files', 'files --csv --output files.csv')
    .description('list do-files, data and outputs with their state, and what to run again')
    .argument('[PATH...]', PATHS)
    .addOption(new Option('--json', 'one JSON object a line').conflicts('csv'))
    .option('--csv', 'CSV for Stata and Excel')
    .action(async (paths, options) => (await import('./commands/files.ts')).files(paths, options));

  withExamples(printingOrWriting(root.command('digest')), 'digest --query after:24h', 'digest --query id:RUN_ID')
    .description('sum up what ran, what still fails and what changed, in Markdown')
    .argument('[PATH...]', PATHS)
    .addOption(query())
    .addOption(language())
    .action(async (paths, options) => (await import('./commands/digest.ts')).digest(paths, options));

  withExamples(root.command('verify'), 'verify', 'verify --seal wages.seal.json')
    .description('check the evidence; exit 1 if it has an error')
    .argument('[PATH...]', PATHS)
    .option('--json', 'one JSON result for each path')
    .option('--seal <FILE>', 'also check that nothing sealed has changed')
    .action(async (paths, options) => (await import('./commands/verify.ts')).verify(paths, options));

  writingAFile(withExamples(root.command('seal'), 'seal --output wages.seal.json'))
    .description("record the ledgers' lengths and hashes, so that a later edit shows")
    .argument('[PATH]', PATHS)
    .action(async (path, options) => (await import('./commands/seal.ts')).seal(path, options));

  writingAFile(
    withExamples(root.command('report'), 'report --output september.html --query after:2026-09-01 --include code'),
  )
    .description('write one HTML file that opens offline, with paths masked')
    .argument('[PATH...]', PATHS)
    .addOption(query())
    .addOption(include('results', 'code', 'logs', 'records'))
    .addOption(language())
    .option('--show-paths', 'leave absolute paths as they are')
    .action(async (paths, options) => (await import('./commands/report-and-bundle.ts')).report(paths, options));

  writingAFile(
    withExamples(root.command('bundle'), 'bundle --output evidence.zip --query file:tables.do --include logs'),
  )
    .description('zip the original, unmasked records and code, for someone else to verify')
    .argument('[PATH]', PATHS)
    .addOption(query())
    .addOption(include('logs'))
    .action(async (path, options) => (await import('./commands/report-and-bundle.ts')).bundle(path, options));

  withExamples(root.command('otlp'), 'otlp --endpoint http://localhost:4318 --follow')
    .description('send runs as OpenTelemetry traces')
    .argument('[PATH...]', PATHS)
    .option('--endpoint <URL>', 'an OTLP/HTTP receiver (default: OTEL_EXPORTER_OTLP_ENDPOINT)')
    .addOption(query())
    .option('--follow', 'keep sending runs as they end')
    .action(async (paths, options) => (await import('./commands/otlp.ts')).otlp(paths, options));

  for (const command of [root, ...root.commands]) command.addOption(encoding());
  return root;
}

function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText(
    'after',
    `\nExamples:\n${examples.map((example) => `  statamcp-dashboard ${example}`.trimEnd()).join('\n')}`,
  );
}

function writingAFile(command: Command): Command {
  return command
    .requiredOption('--output <FILE>', 'the file to write')
    .option('--force', 'replace the file if it exists');
}

function printingOrWriting(command: Command): Command {
  return command
    .option('--output <FILE>', 'write to a file, in UTF-8, and not to the terminal')
    .option('--force', 'replace the file if it exists');
}

function encoding(): Option {
  return new Option('--encoding <NAME>', 'how to decode logs').choices(ENCODINGS).default('utf-8');
}

function query(): Option {
  return new Option('--query <Q>', 'only runs that match, such as "status:blocked tool:stata_do"').default(
    '',
    'all runs',
  );
}

function language(): Option {
  return new Option('--lang <LANGUAGE>', 'the language to write in').choices(LANGUAGES).default('en');
}

function include(...parts: string[]): Option {
  return new Option('--include <PARTS>', `also carry ${parts.join(',')}`).argParser((list, earlier: string[] = []) => {
    const named = list.split(',').map((part) => part.trim().toLowerCase());
    if (named.every((part) => parts.includes(part))) return [...earlier, ...named];
    throw new InvalidArgumentError(`It takes ${listOf(parts)}.`);
  });
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `It takes a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ' up'}.`,
    );
  };
}
