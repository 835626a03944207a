// Which models were tried, from the index alone: no log is opened to count them.
import type { DependentVariable, Results } from '../../../shared/api/results.ts';
import { getOrAdd } from '../../../shared/base/collections.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { IndexedModel } from '../../../shared/model/work-index.ts';

/** A model with numbers of its own, where it was first printed. */
export interface Tried {
  readonly run: Run;
  /** Its place among the run's models. */
  readonly index: number;
  readonly model: IndexedModel;
  reruns: number;
}

export interface Subject {
  readonly depvar: DependentVariable;
  readonly tried: readonly Tried[];
}

interface Gathered {
  readonly depvar: DependentVariable;
  readonly byNumbers: Map<string, Tried>;
  lastRun?: Run;
}

/** `runs` are ordered by time. A variable of one name in two projects is two variables. */
export function subjectsOf(runs: readonly Run[]): Subject[] {
  const subjects = new Map<string, Gathered>();
  for (const run of runs) {
    const { project } = run;
    for (const [index, model] of run.work?.models.entries() ?? []) {
      for (const name of model.depvars.length > 0 ? model.depvars : [null]) {
        const subject = getOrAdd(
          subjects,
          `${project}\n${name ?? ''}`,
          (): Gathered => ({
            depvar: { project, name, specifications: 0, models: 0, runs: 0 },
            byNumbers: new Map(),
          }),
        );
        const numbers = `${model.hash} ${model.n} ${model.terms}`;
        getOrAdd(subject.byNumbers, numbers, () => ({ run, index, model, reruns: -1 })).reruns++;
        subject.depvar.specifications = subject.byNumbers.size;
        subject.depvar.models++;
        if (subject.lastRun !== run) subject.depvar.runs++;
        subject.lastRun = run;
      }
    }
  }
  return [...subjects]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, { depvar, byNumbers }]) => ({ depvar, tried: [...byNumbers.values()] }));
}

/** The commonest first, and the constant last. Among equals the order is that of the tables, which lead with what is studied. */
export function termsOf(tried: readonly Tried[]): Results['terms'] {
  const terms = new Map<string, Results['terms'][number]>();
  for (const { model } of tried)
    for (const name of new Set(model.terms))
      getOrAdd(terms, name, () => ({ name, specifications: 0 })).specifications++;
  const rank = ({ name, specifications }: Results['terms'][number]): number => (name === '_cons' ? 0 : specifications);
  return [...terms.values()].sort((a, b) => rank(b) - rank(a));
}
