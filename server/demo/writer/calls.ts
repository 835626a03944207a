interface AnyCall {
  /** The start, in epoch milliseconds. */
  at?: number;
  /** How long the tool's main work takes; the steps around it add a few milliseconds. */
  durationMs?: number;
  /** False leaves out checkpoints and spans, as if they had been rotated away. */
  traced?: boolean;
}

interface DoFileCall extends AnyCall {
  /** Relative to the project folder, where `code` is saved under this name. */
  file?: string;
  code?: string;
  /** Without one, the log is named after the second in which the call began. */
  logName?: string;
  timeoutSeconds?: number;
  /** False passes `enable_smcl: false`. */
  smcl?: boolean;
}

interface Launch extends DoFileCall {
  /** Adds the `guard_disabled` warning. */
  guardOff?: boolean;
  /** Run from the command line: `interface: runtime`, no client and no debug records. */
  standalone?: boolean;
  /** False records the log's path but leaves no file, as if it had been cleaned up. */
  keepLog?: boolean;
  /** What the log holds between the server's `do` line and its footer, in place of what the stand-in would print. */
  log?: string;
}

interface StoppedLaunch extends Launch {
  /** Text found in the command at which Stata stops. The default is the last command. */
  stopsAt?: string;
}

/** A do-file that reaches Stata. */
export type StataRun =
  | (Launch & { kind: 'ok' })
  | (StoppedLaunch & { kind: 'stata_error'; rc?: number; message?: string })
  | (StoppedLaunch & { kind: 'timeout' | 'crash' | 'killed' });

export type DoFileRisk = 'dangerous_command' | 'package_management' | 'outside_allowed_directories';

/** A do-file that does not. A block's findings are worked out from `code`. */
export type RefusedDoFile = DoFileCall & ({ kind: 'missing_dofile' } | { kind: 'blocked'; risk?: DoFileRisk });

export type DataRisk =
  | 'local_path_outside_boundary'
  | 'non_https_url'
  | 'url_userinfo_not_allowed'
  | 'ip_url_not_allowed'
  | 'url_domain_not_allowed';

/** `file` is a URL, or a path relative to the project folder. */
export type DataInfoCall = AnyCall & { file?: string } & (
    | { kind: 'data_info' | 'data_info_step_failed' }
    | { kind: 'data_info_blocked'; risk?: DataRisk }
  );

/** Without `file`, it reads the log of the latest do-file. */
export type ReadLogCall = AnyCall & { kind: 'read_log' | 'read_log_blocked' | 'read_log_failed'; file?: string };

export type HelpCall = AnyCall & { kind: 'help'; command?: string };

/** A call to a tool that the server does not have. */
export type FailedToolCall = AnyCall & { kind: 'failed_tool'; tool?: string };

export type Call = StataRun | RefusedDoFile | DataInfoCall | ReadLogCall | HelpCall | FailedToolCall;
