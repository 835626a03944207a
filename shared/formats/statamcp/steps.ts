import type { StepRole } from '../../model/vocabulary.ts';

export const STATA_STEP = 'stata_do.process_execution';
export const ARGUMENTS_STEP = 'stata_do.input_validation';
export const READER_STEP = 'get_data_info.handler_initialization';

const ROLES = new Map<string, StepRole>([
  ['stata_do.prepare_request', 'first'],
  ['stata_do.execution', 'queue'],
  ['stata_do.snapshot', 'snapshot'],
  [STATA_STEP, 'stata'],
]);

export function roleOf(step: string): StepRole | undefined {
  return ROLES.get(step);
}
