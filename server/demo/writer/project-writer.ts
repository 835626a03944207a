import { Random } from '../random.ts';
import type { Call } from './calls.ts';
import { playDataInfo } from './data-info.ts';
import { playRefusedDoFile } from './do-file-request.ts';
import { LiveCall } from './live-call.ts';
import { ProjectFolder } from './project-folder.ts';
import { type Playback, RunRecorder } from './run-recorder.ts';
import { type Client, type Server, shakeHands } from './server.ts';
import { playStataRun } from './stata-run.ts';
import { playFailedTool, playHelp, playReadLog } from './stepless-tools.ts';

const FIRST_CALL_AT = Date.UTC(2026, 8, 1, 9);
// Default log names have a resolution of one second, so closer calls would overwrite each other's logs.
const GAP_MS = 2000;

interface WriterOptions {
  /** Writers that share a folder need different seeds, or their ids repeat. */
  seed?: number | string;
  /** The size at which a debug file rotates. */
  maxDebugBytes?: number;
  /** Writes as the server does on Windows, where the project has this path: with CRLF, and one unnamed log. */
  windowsPath?: string;
}

/** Stands in for an MCP-for-Stata server: writes the evidence of made-up calls under `<projectDir>/.statamcp`. */
export class ProjectWriter {
  readonly #server: Server;
  #time = FIRST_CALL_AT - GAP_MS;

  constructor(projectDir: string, { seed = 1, maxDebugBytes = 10 * 1024 * 1024, windowsPath }: WriterOptions = {}) {
    this.#server = {
      folder: new ProjectFolder(projectDir, maxDebugBytes, windowsPath),
      random: new Random(seed),
      client: { name: 'example-client', version: '1.0.0' },
      pid: process.pid,
      nextRequestId: 2,
      latestLogName: 'analysis',
    };
  }

  /** When the latest handshake or written call ended, in epoch milliseconds. */
  get time(): number {
    return this.#time;
  }

  /** Writes a handshake. Later calls come from this client and process. */
  connect({ client, pid, at }: { client?: Client; pid?: number; at?: number } = {}): void {
    this.#server.client = client ?? this.#server.client;
    this.#server.pid = pid ?? process.pid;
    this.#time = at ?? this.#time + GAP_MS;
    shakeHands(this.#server, this.#withMicros(this.#time));
  }

  /** Writes a whole call, by default just after the previous one, and returns its run id. */
  write(call: Call): string {
    const live = this.#start(call, call.at ?? this.#time + GAP_MS);
    live.end();
    this.#time = live.time;
    return live.runId;
  }

  /** Starts a call, by default now, and leaves it in the middle of its main step. */
  begin(call: Call): LiveCall {
    return this.#start(call, call.at ?? Date.now());
  }

  /** Saves a file of the project as a person would, outside any call. By default that is just after the latest call. */
  saveFile(file: string, text: string, at = this.#time + GAP_MS / 2): void {
    const { folder } = this.#server;
    folder.disk.replace(folder.path(file), text, new Date(at));
  }

  /** Holds back everything `work` writes, then writes each file once. */
  batch(work: () => void): void {
    this.#server.folder.disk.batch(work);
  }

  #start(call: Call, at: number): LiveCall {
    const [tool, play] = toolFor(call);
    const run = new RunRecorder(this.#server, tool, call, this.#withMicros(at));
    return new LiveCall(run, play(run));
  }

  #withMicros(ms: number): number {
    return Math.floor(ms) * 1000 + this.#server.random.integer(0, 999);
  }
}

function toolFor(call: Call): [tool: string, play: (run: RunRecorder) => Playback] {
  switch (call.kind) {
    case 'ok':
    case 'stata_error':
    case 'timeout':
    case 'crash':
    case 'killed':
      return ['stata_do', (run) => playStataRun(run, call)];
    case 'missing_dofile':
    case 'blocked':
      return ['stata_do', (run) => playRefusedDoFile(run, call)];
    case 'data_info':
    case 'data_info_step_failed':
    case 'data_info_blocked':
      return ['get_data_info', (run) => playDataInfo(run, call)];
    case 'read_log':
    case 'read_log_blocked':
    case 'read_log_failed':
      return ['read_log', (run) => playReadLog(run, call)];
    case 'help':
      return ['help', (run) => playHelp(run, call)];
    case 'failed_tool': {
      const tool = call.tool ?? 'run_command';
      return [tool, (run) => playFailedTool(run, call, tool)];
    }
  }
}
