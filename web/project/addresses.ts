import type { CallKind } from '../../shared/model/vocabulary.ts';
import { fileTerm } from '../../shared/query/edit.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { runHref } from '../data/address.ts';
import type { FileRef } from '../data/queries.ts';

export function keyOfFile({ project, path }: FileRef): string {
  return `${project}\n${path}`;
}

/** A run, beside the list of all runs. With a line, it opens in the code. */
export function runAt(project: string, run_id: string, line: number | null = null): string {
  return runHref({ project, run_id }, { q: '', ...(line !== null && { tab: 'code', line }) });
}

/** The calls of one kind on one file of one project. */
export function callsOn({ project, path }: FileRef, kind: CallKind): string {
  return [writeTerm('project', project), `kind:${kind}`, fileTerm(path)].join(' ');
}
