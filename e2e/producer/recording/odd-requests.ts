import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { LATEST_PROTOCOL_VERSION } from '@modelcontextprotocol/client';
import { installStataMcp } from '../install.ts';
import type { Project } from '../project.ts';
import { CLIENT_INFO } from '../server.ts';
import type { Stage } from './stage.ts';

/** Requests that a confused client might send. */
export async function playOddRequests({ project, server, recorder }: Stage): Promise<void> {
  await recorder.play('unknown_tool', 'Nothing ran: the server has no such tool.', () =>
    server.call('run_regression', { outcome: 'wage', max_tokens: 500 }),
  );
  await recorder.play('tool_named_security', 'Nothing ran; the name put its lines in the security ledger.', () =>
    server.call('security', {}),
  );
  await recorder.play('nan_argument', 'Stata was not started: the timeout was NaN, which the ledger holds bare.', () =>
    callByHand(project, '{"name":"stata_do","arguments":{"dofile_path":"code/returns.do","timeout":NaN}}'),
  );
  await recorder.play('exception_through_middleware', 'Nothing ran: the request named no tool.', () =>
    callByHand(project, '{"arguments":{}}'),
  );
}

/** Speaks JSON-RPC directly, for parameters that the official client cannot be made to send. */
async function callByHand(project: Project, paramsText: string): Promise<void> {
  const server = spawn(await installStataMcp(), {
    cwd: project.projectDir,
    env: project.env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const hello = { protocolVersion: LATEST_PROTOCOL_VERSION, capabilities: {}, clientInfo: CLIENT_INFO };

  server.stdin.write(`{"jsonrpc":"2.0","id":0,"method":"initialize","params":${JSON.stringify(hello)}}\n`);
  await replies.next();
  server.stdin.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n');
  server.stdin.write(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${paramsText}}\n`);
  await replies.next();
  server.stdin.end();
  await once(server, 'close');
}
