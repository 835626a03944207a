const STEPS = new Map([
  ['stata_do.prepare_request', 'Checking the do-file'],
  ['stata_do.execution', 'Running the do-file'],
  ['stata_do.input_validation', 'Checking the arguments'],
  ['stata_do.snapshot', 'Saving a copy of the code'],
  ['stata_do.process_execution', 'Stata at work'],
  ['stata_do.audit_finalize', 'Writing the record'],
  ['stata_do.result_formatting', 'Preparing the answer'],
  ['get_data_info.lazy_import', 'Loading the data reader'],
  ['get_data_info.tool_execution', 'Inspecting the data'],
  ['get_data_info.runtime', 'Reading the settings'],
  ['get_data_info.path_validation', 'Checking the path'],
  ['get_data_info.handler_initialization', 'Choosing a reader'],
  ['get_data_info.info_pipeline', 'Describing the data'],
  ['get_data_info.summary', 'Summarising the variables'],
  ['get_data_info.dataframe_read', 'Reading the file'],
  ['get_data_info.serialization', 'Preparing the answer'],
]);

/** The step during which Stata itself runs. */
export const STATA_STEP = 'stata_do.process_execution';

/** A step in plain words, or its recorded name when it is not a known one. */
export function stepLabel(step: string): string {
  return step.startsWith('tools/call ') ? 'The whole call' : (STEPS.get(step) ?? step);
}
