import { type CallToolResult, Client, type VersionNegotiationMode } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { installStataMcp } from './install.ts';
import type { Project } from './project.ts';

export const CLIENT_INFO = { name: 'statamcp-dashboard-harness', version: '1.0.0' };

// The client gives up after a minute by default, and a held call lasts as long as its test likes.
const CALL_TIMEOUT_MS = 10 * 60_000;

export interface Server {
  /** Rejects on a protocol error or a lost server; a tool's own error is an ordinary result. */
  call(tool: string, args: Record<string, unknown>): Promise<CallToolResult>;
  /** Resolves once the process is gone. Stata, if it is running, carries on. */
  kill(signal?: NodeJS.Signals): Promise<void>;
  close(): Promise<void>;
}

interface ServerOptions {
  env?: Record<string, string>;
  negotiation?: VersionNegotiationMode;
}

/** Starts the real stata-mcp in the project and connects to it over stdio. */
export async function startServer(project: Project, options: ServerOptions = {}): Promise<Server> {
  const transport = new StdioClientTransport({
    command: await installStataMcp(),
    cwd: project.projectDir,
    env: { ...project.env, ...options.env },
  });
  const client = new Client(CLIENT_INFO, { versionNegotiation: { mode: options.negotiation ?? 'legacy' } });
  const gone = new Promise<void>((resolve) => {
    client.onclose = resolve;
  });
  await client.connect(transport);
  await client.listTools();

  return {
    call(tool: string, args: Record<string, unknown>): Promise<CallToolResult> {
      const result = client.callTool({ name: tool, arguments: args }, { timeout: CALL_TIMEOUT_MS });
      // A held call whose server is killed rejects before anyone awaits it, which Node would treat as fatal.
      result.catch(() => undefined);
      return result;
    },
    async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
      if (transport.pid !== null) process.kill(transport.pid, signal);
      await gone;
    },
    close: (): Promise<void> => client.close(),
  };
}
