import { join } from 'node:path';
import { expect, test } from 'vitest';
import { program } from '../../server/cli/program.ts';
import { VtCodeWriter } from '../../server/demo/writer/vtcode-writer.ts';
import { FIXTURE, idOf } from '../support/evidence.ts';
import { scratch } from '../support/scratch.ts';
import { AS_TERMINAL, jsonLines, run, start } from './command.ts';

const HOSTILE = 'a\x1b[2J\x9b1m\u202eb\r\nc';
const SPELT = 'a‹U+001B›[2J‹U+009B›1m‹U+202E›b‹U+000D›‹U+000A›c';
const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;
const GREEN = '\x1b[32m';

/** Makes the command fail if it imports the web server or the libraries of the exports. */
const HOOK = `export function resolve(name, context, next) {
  if (/fastify|opentelemetry|yazl|chokidar/.test(name)) throw new Error('It imported ' + name);
  return next(name, context);
}`;
const WITHOUT_HEAVY_LIBRARIES = `
  import { register } from 'node:module';
  process.noDeprecation = true;
  register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(HOOK)}`)});`;

test('a terminal gets colour, unless NO_COLOR is set', async () => {
  const launch = (env) => ({ preload: AS_TERMINAL, env: { TERM: 'xterm-256color', ...env } });
  expect((await run(['runs', FIXTURE], launch())).stdout).toContain(`${GREEN}OK`);
  const { stdout } = await run(['runs', FIXTURE], launch({ NO_COLOR: '1' }));
  expect(stdout).toContain(' OK ');
  expect(stdout).not.toMatch(UNSAFE);
});

test('escapes and bidirectional marks in the evidence are spelt out, and survive in JSON', async () => {
  const file = join(scratch().path, 'tools.jsonl');
  const args = { path: HOSTILE, [HOSTILE]: 1 };
  new VtCodeWriter(file).write({ tool: HOSTILE, at: 1e12, status: 'blocked', reason: HOSTILE, result: HOSTILE, args });
  const [table, json] = await Promise.all([run(['runs', file]), run(['runs', file, '--json'])]);
  const [summary] = jsonLines(json.stdout);
  const [shown, refused] = await Promise.all([run(['show', summary.run_id, file]), run(['show', HOSTILE, file])]);
  expect(summary.tool).toBe(HOSTILE);
  for (const text of [table.stdout, shown.stdout, refused.stderr]) expect(text).toContain(SPELT);
  for (const { stdout, stderr } of [table, json, shown, refused]) expect(stdout + stderr).not.toMatch(UNSAFE);
});

test.each([
  [['runs', FIXTURE, '--json'], 'stdout', 0],
  [['verify', join(FIXTURE, 'code')], 'stdout', 1],
  [['runs', FIXTURE, '--limit', '1'], 'stderr', 0],
])('%j with its %s closed exits %i, without complaint', async (args, pipe, code) => {
  const { child, finished } = start(args);
  child[pipe].destroy();
  expect(await finished).toMatchObject({ code, stderr: '' });
});

test.each([[['runs']], [['show', idOf('completed')]], [['verify']]])('%j loads no web server', async (args) => {
  expect(await run([...args, FIXTURE], { preload: WITHOUT_HEAVY_LIBRARIES })).toMatchObject({ code: 0, stderr: '' });
});

test('the check on imports does notice the web server', async () => {
  const { stderr } = await run([FIXTURE, '--no-open', '--port', '0'], { preload: WITHOUT_HEAVY_LIBRARIES });
  expect(stderr).toContain('It imported');
});

test.each([[['runs', '--help']], [['help', 'runs']]])('%j prints its options and examples', async (args) => {
  const stdout = expect.stringMatching(/--follow.*Examples:\n {2}statamcp-dashboard runs /s);
  expect(await run(args)).toEqual({ code: 0, stdout, stderr: '' });
});

test('every command has examples, which use only options that it has', () => {
  for (const command of program().commands) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    const [usage, examples] = help.split('Examples:');
    expect(examples).toContain(`statamcp-dashboard ${command.name()}`);
    for (const option of examples.match(/--[a-z-]+/g) ?? []) expect(usage).toContain(option);
  }
});
