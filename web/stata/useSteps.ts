import { useQuery } from '@tanstack/react-query';
import { use } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import type { RunSteps } from '../../shared/api/steps.ts';
import { queries } from '../data/queries.ts';
import { IsLive } from '../ui/Time.tsx';

/** No event tells how far the reading of a large log has come. */
const READING_MS = 1000;

/** The commands that the run's log shows. Each tab is of use without them, so nothing waits for this. */
export function useSteps(run: RunView): RunSteps | undefined {
  const isReading = use(IsLive) && run.log?.state === 'reading';
  return useQuery({ ...queries.steps(run), enabled: run.log !== null, refetchInterval: isReading && READING_MS }).data;
}
