// The address owns the query, the sort and the open run, so that every view can be bookmarked.
import { navigate, usePathname, useSearch } from 'wouter/use-browser-location';
import { type Params, withParams } from './client.ts';
import { type FileRef, type RunRef, runPath } from './queries.ts';

export function useParam(name: string): string {
  return new URLSearchParams(useSearch()).get(name) ?? '';
}

function currentParams(): Params {
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** This page, with some parameters changed. */
export function hereWith(changes: Params): string {
  return withParams(location.pathname, { ...currentParams(), ...changes });
}

export function setParams(changes: Params, options?: { replace: boolean }): void {
  navigate(hereWith(changes), options);
}

export function runsHref(...terms: readonly string[]): string {
  return withParams('/', { q: terms.filter(Boolean).join(' ') });
}

/** The list as it stands beside the open run. */
export function listHref(): string {
  const { q, sort } = currentParams();
  return withParams('/', { q, sort });
}

/** A run, with the current list kept beside it. */
export function runHref(run: RunRef, params: Params = {}): string {
  const { q, sort } = currentParams();
  return withParams(`/${runPath(run)}`, { project: run.project, q, sort, ...params });
}

export function fileHref({ project, path }: FileRef): string {
  return withParams('/project', { project, file: path });
}

export function useOpenRun(): RunRef | null {
  const id = /^\/runs\/([^/]+)$/.exec(usePathname())?.[1];
  const project = useParam('project') || undefined;
  return id === undefined ? null : { run_id: decodeURIComponent(id), project };
}

export function keyOf({ project, run_id }: RunRef): string {
  return `${project}/${run_id}`;
}

export function isSameRun(wanted: RunRef | null, run: RunRef): boolean {
  return wanted?.run_id === run.run_id && (wanted.project ?? run.project) === run.project;
}
