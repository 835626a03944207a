import type { RunView } from '../../../shared/api/run-view.ts';
import { asObject } from '../../../shared/base/json.ts';
import type { MaskText } from '../exported-run.ts';
import { listedFields } from '../listed-fields.ts';

export type Recorded = Pick<RunView, 'input' | 'output' | 'error' | 'artifacts' | 'vtcode'>;

/** Of what a producer recorded, the fields that hold a setting, a name or a path, and never an agent's free text. */
const LISTED: Record<keyof Recorded, string> = {
  input:
    'dofile_path data_path file_path path url log_file_name is_replace_log enable_smcl read_log_when_error timeout ' +
    'encoding head lines output_format replace package source is_replace package_source_from',
  output: 'is_error',
  error: 'type message phase',
  artifacts: 'snapshot_path snapshot_sha256 snapshot_reused text_log_path smcl_log_path',
  vtcode:
    'timestamp_unix_ms session_id turn_id tool_call_id tool_name duration_ms status sandbox_policy transport ' +
    'server_address server_port model_id prompt_injection_flagged reason',
};

/** A result's summary is output, and so comes with the logs. */
export function listedRecorded(view: Recorded, withLogs: boolean, maskText: MaskText): Recorded {
  const part = (name: keyof Recorded, ...more: string[]): RunView['vtcode'] => {
    const listed = listedFields(asObject(view[name]) ?? {}, new Set([...LISTED[name].split(' '), ...more]), maskText);
    return Object.keys(listed).length > 0 ? listed : null;
  };
  return {
    input: part('input'),
    output: part('output'),
    error: part('error'),
    artifacts: part('artifacts'),
    vtcode: withLogs ? part('vtcode', 'result_summary') : part('vtcode'),
  };
}
