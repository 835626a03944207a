import { posix } from 'node:path';
import { type Fault, Stata } from '../stata/stata.ts';
import type { Timeline } from '../stata/timeline.ts';
import type { StataRun } from './calls.ts';
import { clientArguments, DEFAULT_CODE, DEFAULT_FILE } from './do-file-request.ts';
import { type Fields, isoTimestamp, sha256, sourceRef, toDate } from './encoding.ts';
import type { ProjectFolder } from './project-folder.ts';
import type { Playback, RunRecorder } from './run-recorder.ts';

const DEFAULT_TIMEOUT_SECONDS = 60;
/** The server's own commands reach Stata indented. */
const INDENT = ' '.repeat(12);

interface Job {
  call: StataRun;
  path: string;
  code: string;
  sha256: string;
  snapshotPath: string;
  logName: string;
  textLogPath: string;
  smclLogPath: string | undefined;
}

export function* playStataRun(run: RunRecorder, call: StataRun): Playback {
  const job = describeJob(run, call);
  run.server.folder.disk.replace(job.path, job.code, toDate(run.start));
  run.server.latestLogName = job.logName;
  prepare(run, job);

  run.open('execution');
  run.step('input_validation', 0.5);
  run.open('snapshot');
  const snapshot = takeSnapshot(run, job);
  run.close();
  run.open('process_execution', { mode: 'sync', platform: run.server.folder.isOnWindows ? 'windows' : 'unix' });
  yield* runStata(run, job);
  if (call.kind === 'killed') return;

  const exitedCleanly = call.kind === 'ok' || call.kind === 'stata_error';
  const errorType = exitedCleanly ? undefined : 'RuntimeError';
  run.close(errorType);
  run.step('audit_finalize', 0.2, { outcome: exitedCleanly ? 'completed' : 'failed' });
  run.close(errorType);
  if (exitedCleanly) run.step('result_formatting', 0.2);

  const logs = exitedCleanly ? { text_log_path: job.textLogPath, smcl_log_path: job.smclLogPath } : {};
  const artifacts = { ...snapshot, ...logs };
  if (call.standalone) endStandalone(run, job.call, artifacts);
  else run.respond({ artifacts });
}

function describeJob({ server: { folder }, start }: RunRecorder, call: StataRun): Job {
  const code = call.code ?? DEFAULT_CODE;
  const hash = sha256(code);
  const logName = call.logName ?? defaultLogName(toDate(start));
  return {
    call: call.kind === 'timeout' ? { ...call, timeoutSeconds: call.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS } : call,
    path: folder.path(call.file ?? DEFAULT_FILE),
    code,
    sha256: hash,
    snapshotPath: folder.snapshotPath(hash),
    logName,
    textLogPath: folder.logPath(logName, 'log'),
    smclLogPath: call.smcl === false || folder.isOnWindows ? undefined : folder.logPath(logName, 'smcl'),
  };
}

function prepare(run: RunRecorder, { call, path, logName, sha256 }: Job): void {
  if (call.standalone) {
    run.begin(path, {
      dofile_path: path,
      log_file_name: logName,
      is_replace_log: true,
      enable_smcl: call.smcl ?? true,
      timeout: call.timeoutSeconds ?? null,
    });
    return;
  }
  const asSent = run.server.folder.native(path);
  run.begin(asSent, clientArguments(asSent, call));
  run.open('prepare_request', { source_ref: sourceRef(path) });
  run.spend(9);
  if (call.guardOff) {
    run.decide({
      decision: 'warning',
      stage: 'guard',
      risk_type: 'guard_disabled',
      source_path: path,
      source_sha256: sha256,
    });
  }
  run.close();
}

function takeSnapshot(run: RunRecorder, { path, code, sha256, snapshotPath }: Job): Fields {
  const reused = !run.server.folder.disk.create(snapshotPath, code);
  run.spend(3);
  run.server.folder.appendSnapshotMetadata({
    run_id: run.id,
    tool: 'stata_do',
    created_at: isoTimestamp(run.start),
    original_path: path,
    original_name: posix.basename(path),
    snapshot_path: snapshotPath,
    sha256,
    sha256_prefix: sha256.slice(0, 8),
    size_bytes: Buffer.byteLength(code),
    reused,
  });
  return { snapshot_path: snapshotPath, snapshot_sha256: sha256, snapshot_reused: reused };
}

function* runStata(run: RunRecorder, job: Job): Playback {
  const { call } = job;
  const timeLimitMs = call.kind === 'timeout' ? (call.timeoutSeconds ?? 0) * 1000 : undefined;
  const durationMs = timeLimitMs ?? call.durationMs ?? run.server.random.between(600, 1800);
  if (call.keepLog === false) {
    yield* run.wait(durationMs);
    return;
  }
  const timeline = typeServerCommands(run.server.folder, job);
  const totalEffort = timeline.reduce((sum, next) => sum + (typeof next === 'function' ? 0 : next.effort), 0);
  for (const next of timeline) {
    if (typeof next === 'function') next(toDate(run.now));
    else if (next.effort > 0) yield* run.wait((durationMs * next.effort) / totalEffort);
  }
}

function typeServerCommands(folder: ProjectFolder, { call, textLogPath, smclLogPath, snapshotPath }: Job): Timeline {
  const fault = faultOf(call);
  const stata = new Stata(folder.disk, folder.path('.'), fault && [fault]);
  const [indent, name, all] = folder.isOnWindows ? ['', '', ''] : [INDENT, ' text name(text_log)', ' _all'];
  const type = (command: string, output?: string): Timeline => stata.type(indent + command, output?.split('\n'));
  const timeline = [
    type(`log using "${folder.native(textLogPath)}", replace${name}`),
    smclLogPath ? type(`log using "${smclLogPath}", replace smcl name(smcl_log)`) : [],
    type(`do "${folder.native(snapshotPath)}"`, call.log),
    fault && !fault.error ? [] : type(`log close${all}`),
  ].flat();
  if (fault?.at && call.log === undefined && !stata.hasMetFault) {
    throw new Error(`The do-file runs no command that contains "${fault.at}"`);
  }
  return timeline;
}

/** `YYYYMMDDHHMMSS`, in local time. */
function defaultLogName(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().replace(/\D/g, '').slice(0, 14);
}

function faultOf(call: StataRun): Fault | undefined {
  if (call.kind === 'ok') return undefined;
  if (call.kind !== 'stata_error') return { at: call.stopsAt };
  return { at: call.stopsAt, error: { rc: call.rc ?? 111, message: call.message ?? 'variable tenure not found' } };
}

/** Outside MCP the executor writes the ending itself, and so knows why Stata stopped. */
function endStandalone(run: RunRecorder, call: StataRun, artifacts: Fields): void {
  const failure = (message: string): Fields => ({
    artifacts,
    error: { type: 'RuntimeError', phase: 'execution', message },
  });
  if (call.kind === 'timeout') run.end('timeout', failure(`Stata timed out after ${call.timeoutSeconds} seconds`));
  else if (call.kind === 'crash') run.end('failed', failure('Stata exited with status 137'));
  else run.end('completed', { artifacts });
}
