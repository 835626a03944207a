import type { Estimate } from './work.ts';

/** Whether a table counts as a model: its first stages, variance block and replays do not count again. */
export function isModel(estimate: Estimate): boolean {
  return estimate.kind === 'model' && estimate.part === null;
}
