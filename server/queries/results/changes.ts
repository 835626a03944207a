import type { Change, Specification } from '../../../shared/api/results.ts';
import { commandOf, nullValue } from '../../../shared/compare/coefficients.ts';
import { overlap } from '../../../shared/compare/match.ts';
import { wordChanges } from '../../../shared/compare/text.ts';
import type { Project } from '../../store/store.ts';
import { editOf } from '../compare/edits.ts';

export type BareSpecification = Omit<Specification, 'change'>;

/** How many specifications back its nearest relative is looked for. */
export const REACH = 40;
/** Having the same do-file counts for as much as this share of the same words. */
const SAME_FILE = 0.15;

/** The name under which a model is stored changes nothing in it. */
const modelCommand = ({ table }: BareSpecification): string =>
  (table ? commandOf(table) : '').replace(/^eststo\b[^:]*:\s*/, '');
const wordsOf = (found: BareSpecification): Set<string> => new Set(modelCommand(found).match(/[\p{L}\p{N}_.]+/gu));

/** The most alike of the earlier ones, and of those the latest. The one just before may be a table's other column. */
function nearest(found: BareSpecification, earlier: readonly BareSpecification[]): BareSpecification | undefined {
  const words = wordsOf(found);
  const likeness = (other: BareSpecification): number => {
    const isSameFile = other.run.source_path === found.run.source_path;
    return overlap(words, wordsOf(other)) + (isSameFile ? SAME_FILE : 0);
  };
  const candidates = earlier.slice(-REACH).filter(({ table }) => table !== null);
  const scores = candidates.map(likeness);
  return candidates[scores.lastIndexOf(Math.max(...scores))];
}

function codeBetween({ run: before }: BareSpecification, { run: after }: BareSpecification): Change['code'] {
  if (before.run_id === after.run_id) return 'same_run';
  if (before.sha256 === null || after.sha256 === null) return 'unknown';
  if (before.sha256 === after.sha256) return 'same';
  return before.source_path === after.source_path ? 'edited' : 'other_file';
}

function sideOf({ table, coefficients: [row, another] }: BareSpecification): number {
  return table && row?.b != null && !another ? Math.sign(row.b - nullValue(table)) : 0;
}

export async function changeOf(
  project: Project,
  found: BareSpecification,
  earlier: readonly BareSpecification[],
): Promise<Change | null> {
  const base = found.table && nearest(found, earlier);
  if (!base) return null;
  const code = codeBetween(base, found);
  const command = wordChanges(modelCommand(base), modelCommand(found));
  // Other edits matter where the command cannot account for the numbers: it is the same, or the sample is not.
  const needsEdit = code === 'edited' && (base.n !== found.n || command.every(([, kind]) => kind === 'kept'));
  const besides = [base, found].map(({ table }) => table?.command ?? '');
  const edit = needsEdit ? await editOf(project, base.run, found.run, besides) : null;
  return {
    from: base.number,
    run_id: base.run.run_id,
    command,
    code,
    flipped_sign: sideOf(base) * sideOf(found) < 0,
    edit,
    n: base.n,
  };
}
