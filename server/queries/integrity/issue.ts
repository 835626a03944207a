import type { Issue } from '../../../shared/api/integrity.ts';
import type { Problem } from '../../../shared/model/issue.ts';

export function issue(
  { severity, code, message }: Problem,
  file: string | null,
  line: number | null = null,
  runId: string | null = null,
): Issue {
  return { severity, code, message, file, line, run_id: runId };
}
