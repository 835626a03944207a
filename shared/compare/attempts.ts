import type { RunSummary } from '../api/runs.ts';

/** How an attempt's models compare with those of the last earlier attempt that printed any. */
export type ResultsChange = 'same' | 'different' | 'same_code_different';

export function resultsChanges(attempts: readonly RunSummary[]): (ResultsChange | null)[] {
  let last: string | null = null;
  return attempts.map(({ work_brief, notices }) => {
    const [earlier, own] = [last, work_brief?.fingerprint ?? null];
    last = own ?? last;
    if (notices.includes('results_changed')) return 'same_code_different';
    if (earlier === null || own === null) return null;
    return earlier === own ? 'same' : 'different';
  });
}

/** For an attempt whose results changed under the same code, the latest earlier one that it disagrees with. */
export function disagreeingAttempt(attempts: readonly RunSummary[], index: number): RunSummary | undefined {
  const run = attempts[index];
  if (!run?.notices.includes('results_changed')) return undefined;
  return attempts
    .slice(0, index)
    .findLast(
      ({ sha256, work_brief }) =>
        sha256 === run.sha256 && work_brief?.fingerprint && work_brief.fingerprint !== run.work_brief?.fingerprint,
    );
}

/** The change that most likely matters: other results from the same code, what was done about a block, or else what led here. */
export function changeAround(attempts: readonly RunSummary[], index: number): readonly (RunSummary | undefined)[] {
  const run = attempts[index];
  if (!run?.sha256) return [];
  const disagreeing = disagreeingAttempt(attempts, index);
  if (disagreeing) return [disagreeing, run];
  const [before, after] = [attempts.slice(0, index), attempts.slice(index + 1)].map((side) =>
    side.filter(({ sha256 }) => sha256 !== null),
  );
  const differs = ({ sha256 }: RunSummary): boolean => sha256 !== run.sha256;
  // An attempt that failed before its models has nothing to set against this one's.
  const comparable = hasModels(run) && before?.some(hasModels) ? before.filter(hasModels) : before;
  const [earlier, later] = [comparable?.findLast(differs) ?? before?.findLast(differs), after?.find(differs)];
  if (later && (run.status === 'blocked' || !earlier)) return [run, later];
  if (earlier) return [earlier, run];
  return before?.length ? [before.at(-1), run] : [run, after?.[0]];
}

function hasModels({ work_brief }: RunSummary): boolean {
  return work_brief?.fingerprint != null;
}
