import { posix } from 'node:path';
import type { DataInfoCall, DataRisk } from './calls.ts';
import { sourceRef } from './encoding.ts';
import type { Playback, RunRecorder } from './run-recorder.ts';

const BLOCKED_TARGETS: Record<DataRisk, string> = {
  local_path_outside_boundary: '../elsewhere/payroll.dta',
  non_https_url: 'http://data.example.org/prices.csv',
  // The producer removes the user name and password before it records the URL.
  url_userinfo_not_allowed: 'https://data.example.org/prices.csv',
  ip_url_not_allowed: 'https://192.0.2.10/prices.csv',
  url_domain_not_allowed: 'https://mirror.example.net/prices.csv',
};

export function* playDataInfo(run: RunRecorder, call: DataInfoCall): Playback {
  const risk = call.kind === 'data_info_blocked' ? (call.risk ?? 'local_path_outside_boundary') : undefined;
  const file = call.file ?? (risk ? BLOCKED_TARGETS[risk] : 'data/panel.dta');
  const isUrl = file.includes('://');
  const path = isUrl ? file : run.server.folder.path(file);
  const ref = sourceRef(path);

  run.begin(path, { data_path: path });
  run.step('lazy_import', 6);
  run.open('tool_execution', { source_ref: ref });
  run.step('runtime', 4);
  run.open('path_validation', { source_kind: isUrl ? 'url' : 'local', source_ref: ref });
  if (risk) run.decide({ decision: 'blocked', stage: 'data_path_guard', risk_type: risk, source_path: path });
  run.close();
  if (!risk) yield* summarize(run, call, ref, posix.extname(path).slice(1));
  run.close();
  run.respond();
}

function* summarize(run: RunRecorder, call: DataInfoCall, ref: string, suffix: string): Playback {
  const errorType = call.kind === 'data_info_step_failed' ? 'ValueError' : undefined;
  run.step('handler_initialization', 0.3, { suffix });
  run.open('info_pipeline', { suffix });
  run.open('summary', { cache_enabled: true });
  run.open('dataframe_read', { occurrence: 1, source_ref: ref, suffix });
  yield* run.wait(call.durationMs ?? run.server.random.between(40, 900));
  run.close(errorType);
  if (!errorType) run.spend(45);
  run.close(errorType);
  run.close(errorType);
  if (!errorType) run.step('serialization', 0.4);
}
