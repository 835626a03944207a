import { Random } from '../random.ts';
import { Disk } from './disk.ts';
import { canonicalJson, type Fields, sha256 } from './encoding.ts';

export interface VtCodeCall {
  tool: string;
  /** The start, in epoch milliseconds. */
  at: number;
  durationMs?: number;
  args?: Fields;
  result?: string;
  status?: 'success' | 'failure' | 'timeout' | 'cancelled' | 'blocked';
  reason?: string;
  sandboxPolicy?: string;
  mcp?: { transport: string; address?: string; port?: number };
  injectionFlagged?: boolean;
}

/** Appends VT Code's `ToolAuditEntry` rows to a file. */
export class VtCodeWriter {
  readonly #disk = new Disk();
  readonly #path: string;
  readonly #random: Random;
  #sessionId = '';
  #turn = 1;

  constructor(path: string, seed: number | string = 1) {
    this.#path = path;
    this.#random = new Random(seed);
    this.nextSession();
  }

  nextSession(): void {
    this.#sessionId = [8, 4, 4, 4, 12].map((digits) => this.#random.hex(digits)).join('-');
    this.#turn = 1;
  }

  nextTurn(): void {
    this.#turn++;
  }

  write({ tool, at, args = {}, result = '', durationMs = this.#random.integer(3, 90), ...call }: VtCodeCall): void {
    // VT Code keeps its struct's field order, where MCP-for-Stata sorts keys.
    const row = {
      timestamp_unix_ms: at + durationMs,
      session_id: this.#sessionId,
      turn_id: `turn-${this.#turn}`,
      tool_call_id: `call_${this.#random.hex(24)}`,
      tool_name: tool,
      arguments_hash: sha256(canonicalJson(args)),
      arguments_redacted: args,
      result_hash: sha256(result),
      result_summary: result || undefined,
      duration_ms: durationMs,
      status: call.status ?? 'success',
      sandbox_policy: call.sandboxPolicy,
      transport: call.mcp?.transport,
      server_address: call.mcp?.address,
      server_port: call.mcp?.port,
      model_id: 'example-model-large',
      prompt_injection_flagged: call.injectionFlagged ?? false,
      reason: call.reason,
    };
    this.#disk.append(this.#path, `${JSON.stringify(row)}\n`);
  }
}
