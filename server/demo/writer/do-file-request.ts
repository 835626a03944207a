import type { DoFileRisk, RefusedDoFile, StataRun } from './calls.ts';
import { type Fields, sha256, sourceRef, toDate } from './encoding.ts';
import { findForbiddenLines, GUARD_STAGES } from './guard.ts';
import type { Playback, RunRecorder } from './run-recorder.ts';

export const DEFAULT_FILE = 'code/analysis.do';
export const DEFAULT_CODE = 'use "data/panel.dta", clear\nsummarize ln_wage ln_mw\nregress ln_wage ln_mw tenure\n';

const BLOCKED_DEFAULTS: Record<DoFileRisk, { file: string; code: string }> = {
  dangerous_command: { file: DEFAULT_FILE, code: `${DEFAULT_CODE}erase "data/panel.dta"\n` },
  package_management: { file: DEFAULT_FILE, code: `ssc install reghdfe\n${DEFAULT_CODE}` },
  outside_allowed_directories: { file: '../elsewhere/analysis.do', code: DEFAULT_CODE },
};

/** The arguments as a client sends them, with no defaults filled in. */
export function clientArguments(path: string, call: StataRun | RefusedDoFile): Fields {
  return { dofile_path: path, log_file_name: call.logName, timeout: call.timeoutSeconds, enable_smcl: call.smcl };
}

export function* playRefusedDoFile(run: RunRecorder, call: RefusedDoFile): Playback {
  const risk = call.kind === 'blocked' ? (call.risk ?? 'dangerous_command') : undefined;
  const defaults = risk ? BLOCKED_DEFAULTS[risk] : { file: 'code/missing.do', code: '' };
  const path = run.server.folder.path(call.file ?? defaults.file);
  run.begin(path, clientArguments(path, call));
  run.open('prepare_request', { source_ref: sourceRef(path) });
  yield* run.wait(call.durationMs ?? run.server.random.between(4, 14));
  if (risk) block(run, risk, path, call.code ?? defaults.code);
  run.close();
  run.respond();
}

function block(run: RunRecorder, risk: DoFileRisk, path: string, code: string): void {
  const decision = { decision: 'blocked', stage: GUARD_STAGES[risk], risk_type: risk, source_path: path } as const;
  if (risk === 'outside_allowed_directories') {
    // The guard never reads such a file, and nothing may be written outside the project.
    run.decide(decision);
    return;
  }
  run.server.folder.disk.replace(path, code, toDate(run.start));
  run.decide({ ...decision, source_sha256: sha256(code), findings: findForbiddenLines(code, risk) });
}
