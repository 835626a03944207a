import { isOneOf } from '../base/collections.ts';
import { type Message, message, verbatim } from '../messages/message.ts';

const STEPS = [
  'stata_do.prepare_request',
  'stata_do.execution',
  'stata_do.input_validation',
  'stata_do.snapshot',
  'stata_do.process_execution',
  'stata_do.audit_finalize',
  'stata_do.result_formatting',
  'get_data_info.lazy_import',
  'get_data_info.tool_execution',
  'get_data_info.runtime',
  'get_data_info.path_validation',
  'get_data_info.handler_initialization',
  'get_data_info.info_pipeline',
  'get_data_info.summary',
  'get_data_info.dataframe_read',
  'get_data_info.serialization',
] as const;

/** A step in plain words, or its recorded name when it is not a known one. */
export function stepLabel(step: string): Message {
  if (step.startsWith('tools/call ')) return message('step.whole_call');
  return isOneOf(STEPS, step) ? message(`step.${step}`) : verbatim(step);
}
