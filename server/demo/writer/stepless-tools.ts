import type { FailedToolCall, HelpCall, ReadLogCall } from './calls.ts';
import type { Playback, RunRecorder } from './run-recorder.ts';

export function* playReadLog(run: RunRecorder, call: ReadLogCall): Playback {
  const path = logToRead(run, call);
  run.begin(path, { file_path: path });
  yield* run.wait(call.durationMs ?? run.server.random.between(1, 6));
  if (call.kind === 'read_log_blocked') {
    run.decide({
      decision: 'blocked',
      stage: 'read_log_boundary',
      risk_type: 'outside_allowed_directories',
      source_path: path,
    });
  }
  run.respond({ isError: call.kind !== 'read_log' });
}

function logToRead({ server: { folder, latestLogName } }: RunRecorder, { kind, file }: ReadLogCall): string {
  if (file) return folder.path(file);
  if (kind === 'read_log_blocked') return folder.path('output/results.log');
  return folder.logPath(kind === 'read_log_failed' ? 'latest' : latestLogName, 'log');
}

export function* playHelp(run: RunRecorder, call: HelpCall): Playback {
  run.begin('help', { cmd: call.command ?? 'regress' });
  yield* run.wait(call.durationMs ?? run.server.random.between(80, 420));
  run.respond();
}

export function* playFailedTool(run: RunRecorder, call: FailedToolCall, tool: string): Playback {
  run.begin(tool, {});
  yield* run.wait(call.durationMs ?? 0.5);
  run.respond({ isError: true });
}
