import type { Results, Specification } from '../../../shared/api/results.ts';
import { firstBy } from '../../../shared/base/collections.ts';
import { LIMITS } from '../../../shared/base/limits.ts';
import { NAMELESS } from '../../../shared/labels/work.ts';
import { selectedValues, withValues } from '../../../shared/query/edit.ts';
import type { Coefficient, Estimate } from '../../../shared/stata/facts/work.ts';
import type { Workspace } from '../../store/store.ts';
import { workCoverageOf } from '../estimates.ts';
import { selectRuns } from '../select.ts';
import { summarize } from '../summary.ts';
import { type BareSpecification, changeOf, REACH } from './changes.ts';
import { tablesOf } from './tables.ts';
import { type Subject, subjectsOf, termsOf } from './tried.ts';

export interface ResultsRequest {
  readonly q: string;
  readonly project?: string | undefined;
  readonly depvar?: string | undefined;
  readonly term?: string | undefined;
  /** How many of the latest specifications to pass over. */
  readonly skip?: number | undefined;
}

/** Only a log can satisfy these, so they would rule out the very runs that could not be seen into. */
const LOG_KEYS = ['depvar', 'term', 'wrote', 'read', 'notice', 'log'];

export async function resultsFor(workspace: Workspace, request: ResultsRequest): Promise<Results> {
  await workspace.ready;
  await workspace.readLogs();
  const subjects = subjectsOf(await selectRuns(workspace, request.q));
  const subject = chooseSubject(subjects, request);
  const tried = subject?.tried ?? [];
  const terms = termsOf(tried);
  const wanted = [request.term, ...selectedValues(request.q, 'term'), terms[0]?.name];
  const term = wanted.find((name) => terms.some((one) => one.name === name)) ?? null;
  const end = Math.max(Math.min(tried.length, 1), tried.length - (request.skip ?? 0));
  const earlier = Math.max(0, end - LIMITS.specifications);
  return {
    depvars: subjects.map(({ depvar }) => depvar),
    depvar: subject?.depvar ?? null,
    terms,
    term,
    specifications: subject ? await specificationsOf(workspace, subject, term, earlier, end) : [],
    earlier,
    unseen: await unseenUnder(workspace, request.q),
  };
}

function chooseSubject(subjects: readonly Subject[], { q, project, depvar }: ResultsRequest): Subject | undefined {
  const inProject = subjects.filter((one) => one.depvar.project === project);
  const names = depvar === undefined ? selectedValues(q, 'depvar') : [depvar];
  const named = (some: readonly Subject[]): Subject[] =>
    some.filter((one) => names.includes(one.depvar.name ?? NAMELESS));
  const candidates = [named(inProject), named(subjects), inProject].find((some) => some.length > 0) ?? subjects;
  return firstBy(candidates, 1, (a, b) => b.tried.length - a.tried.length)[0];
}

async function specificationsOf(
  workspace: Workspace,
  { depvar, tried }: Subject,
  term: string | null,
  start: number,
  end: number,
): Promise<Specification[]> {
  const project = workspace.project(depvar.project);
  // The first on a page is compared with those before it, as any other is.
  const first = Math.max(0, start - REACH);
  const inReach = tried.slice(first, end);
  const tables = await tablesOf(project, inReach);
  const found = inReach.map(
    ({ run, reruns, model }, index): BareSpecification => ({
      number: first + index + 1,
      run: summarize(run),
      reruns,
      n: model.n,
      ...narrowed(tables[index] ?? null, depvar.name, term),
    }),
  );
  const specifications: Specification[] = [];
  for (const [index, one] of found.entries())
    if (one.number > start)
      specifications.push({ ...one, change: await changeOf(project, one, found.slice(0, index)) });
  return specifications;
}

function narrowed(
  whole: Estimate | null,
  depvar: string | null,
  term: string | null,
): Pick<BareSpecification, 'table' | 'coefficients'> {
  if (whole === null) return { table: null, coefficients: [] };
  const { coefficients, ...table } = whole;
  // In a system of equations, the others explain other variables.
  const hasOwnEquation = coefficients.some(({ equation }) => equation === depvar);
  const isWanted = (row: Coefficient): boolean =>
    row.term === term && !row.ancillary && (!hasOwnEquation || row.equation === depvar);
  return { table, coefficients: coefficients.filter(isWanted) };
}

async function unseenUnder(workspace: Workspace, q: string): Promise<Results['unseen']> {
  const wider = LOG_KEYS.reduce((query, key) => withValues(query, key, []), q);
  const { unseen, quiet_models, unread_tables } = workCoverageOf(await selectRuns(workspace, wider));
  const reasons = unseen.map(({ reason, count }) => ({ reason, runs: count }));
  return {
    query: `${wider} is:unseen`.trim(),
    runs: reasons.reduce((sum, reason) => sum + reason.runs, 0),
    reasons: reasons.sort((a, b) => b.runs - a.runs),
    quiet_models,
    unread_tables,
  };
}
