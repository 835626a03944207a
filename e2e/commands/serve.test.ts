import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import { FIXTURE, RECORDED_RUNS } from '../support/evidence.ts';
import { scratch } from '../support/scratch.ts';
import { IS_WINDOWS } from '../support/study.ts';
import { TOKEN } from './app.ts';
import { run, start } from './command.ts';
import { eventClient } from './event-clients.ts';

const QUIETLY = ['--no-open', '--port', '0'];

/** Stands in for the browser: prints the command line that would have opened one. */
const NO_BROWSER = `
  import children from 'node:child_process';
  import { syncBuiltinESMExports } from 'node:module';
  const { spawn } = children;
  children.spawn = (command, args, options) => {
    if (command.includes('esbuild')) return spawn(command, args, options);
    console.error('LAUNCHED', command, ...args);
    return spawn(process.execPath, ['--version'], options);
  };
  syncBuiltinESMExports();`;

async function serve(args, launch) {
  const server = start(args, launch);
  await expect.poll(() => server.output.stdout).toContain('\n');
  const link = new URL(server.output.stdout);
  const token = new URLSearchParams(link.hash.slice(1)).get('token');
  const ask = (route, headers = { authorization: `Bearer ${token}` }) => fetch(new URL(route, link), { headers });
  return { ...server, link, token, ask };
}

function temporaryFolder() {
  const folder = scratch().path;
  const ours = () => readdirSync(folder).filter((name) => name.startsWith('statamcp'));
  return { folder, ours, env: { TMPDIR: folder, TEMP: folder } };
}

async function statusForHost(port, host) {
  const headers = { host, authorization: `Bearer ${TOKEN}` };
  const [response] = await once(get({ host: '127.0.0.1', port, path: '/api/status', headers }), 'response');
  return response.resume().statusCode;
}

test('stdout holds only the link, whose token is new each time and opens the API', async () => {
  const [server, other] = await Promise.all([serve([FIXTURE, ...QUIETLY]), serve([FIXTURE, ...QUIETLY])]);
  expect(server.output.stdout).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/#token=[\w-]{32}\n$/);
  expect((await (await server.ask('/api/runs')).json()).total).toBe(RECORDED_RUNS.length);
  expect((await server.ask('/api/runs', { authorization: `Bearer ${other.token}` })).status).toBe(401);
  expect(server.output.stderr).not.toContain(server.token);
});

test('a taken port is passed over, and a token from the environment survives the link', async () => {
  const occupant = createServer();
  await once(occupant.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => occupant.close());
  const { port } = occupant.address();
  const env = { STATAMCP_DASHBOARD_TOKEN: 'a+b c&d=#"' };
  const { link, token, ask, output } = await serve([FIXTURE, '--no-open', '--port', `${port}`], { env });
  expect(Number(link.port)).toBeGreaterThan(port);
  await expect.poll(() => output.stderr).toContain(`Port ${port} is taken, so this is on ${link.port}.`);
  expect([token, (await ask('/api/status')).status]).toEqual([env.STATAMCP_DASHBOARD_TOKEN, 200]);
});

test('it waits for evidence, pushes the first run, and stops on Ctrl-C with the stream still open', async () => {
  const [project, env] = [scratch().path, { STATAMCP_DASHBOARD_TOKEN: TOKEN }];
  const hosts = ['--allow-host', 'lab.example', '--allow-host', 'fd00::1'];
  const { link, output, child, finished } = await serve([project, ...QUIETLY, ...hosts], { env });
  const answers = ['lab.example:9', '[fd00::1]:9', 'other.example'].map((host) => statusForHost(link.port, host));
  expect(await Promise.all(answers)).toEqual([200, 200, 403]);
  await expect.poll(() => output.stderr).toMatch(/no evidence in .* Waiting for it/);
  expect(readdirSync(project)).toEqual([]);

  const { events } = await eventClient(link.port);
  new ProjectWriter(project).write({ kind: 'ok' });
  await expect.poll(() => events.findLast(({ event }) => event === 'status')?.data.runs).toBe(1);
  expect(events.some(({ event }) => event === 'runs' || event === 'reset')).toBe(true);
  child.kill('SIGINT');
  expect((await finished).code).toBe(IS_WINDOWS ? null : 0);
});

test.skipIf(IS_WINDOWS)('the browser is given a private file, never the token, and the file goes at exit', async () => {
  const { folder, ours, env } = temporaryFolder();
  const { link, token, output, child, finished } = await serve([FIXTURE, '--port', '0'], { env, preload: NO_BROWSER });
  await expect.poll(() => output.stderr).toContain('LAUNCHED');
  const page = join(folder, ours()[0], 'open.html');
  expect(output.stderr).not.toContain(token);
  expect(readFileSync(page, 'utf8')).toContain(`content="0;url=${link}"`);
  expect([page, join(page, '..')].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
  child.kill('SIGTERM');
  await finished;
  expect(existsSync(page)).toBe(false);
});

test('the demo has no token, shows both formats, and clears its evidence away', async () => {
  const { ours, env } = temporaryFolder();
  const { link, ask, child, finished } = await serve(['--demo', ...QUIETLY], { env });
  expect(link.hash).toBe('');
  const projects = [{ format: 'statamcp' }, { format: 'vtcode' }];
  expect(await (await ask('/api/status', {})).json()).toMatchObject({ demo: true, projects });
  expect(ours()).toHaveLength(1);
  child.kill('SIGINT');
  await finished;
  if (!IS_WINDOWS) expect(ours()).toEqual([]);
});

test.each([
  [['--demo', '.'], {}, /takes no PATH/],
  [['verfy', '.'], {}, /"verfy" is neither a command nor a folder/],
  [['--port', '65536'], {}, /from 0 to 65535/],
  [[], { STATAMCP_DASHBOARD_TOKEN: '密码' }, /printable ASCII/],
])('%j with %j is a usage error', async (args, env, message) => {
  const result = await run([...args, ...QUIETLY], { env, cwd: scratch().path });
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('a port that the system has reserved is passed over like one that is taken', async () => {
  const preload = `
    import { Server } from 'node:net';
    const { listen } = Server.prototype;
    Server.prototype.listen = function (options) {
      if (options.port > 7900) return listen.call(this, { ...options, port: 0 });
      process.nextTick(() => this.emit('error', Object.assign(new Error('reserved'), { code: 'EACCES' })));
      return this;
    };`;
  const { output } = start([FIXTURE, '--no-open'], { preload });
  await expect.poll(() => output.stderr).toContain('Port 7828 is taken');
});
