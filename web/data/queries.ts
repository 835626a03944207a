import { keepPreviousData, QueryClient, type UseQueryOptions } from '@tanstack/react-query';
import type { Attention } from '../../shared/api/attention.ts';
import type { DataAccess, Files, FileView, ProjectFile } from '../../shared/api/files.ts';
import type { Facets, Histogram, Overview, Security } from '../../shared/api/insight.ts';
import type { Excerpt, Integrity } from '../../shared/api/integrity.ts';
import type { Results } from '../../shared/api/results.ts';
import type { RunView } from '../../shared/api/run-view.ts';
import type { History, RunPage } from '../../shared/api/runs.ts';
import type { CodeView, LogPage, Running } from '../../shared/api/stata.ts';
import type { RunSteps } from '../../shared/api/steps.ts';
import { getJson, type Params } from './client.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server is on this machine, so being offline is no reason to wait. The event stream says when to refetch.
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

export type FileRef = Pick<ProjectFile, 'project' | 'path'>;

export interface RunRef {
  readonly run_id: string;
  readonly project?: string | undefined;
}

/** The first part of a query's key says how closely it follows the evidence; `live/refresh.ts` acts on it. */
export type Freshness = 'instant' | 'run' | 'totals' | 'held' | 'script';

function get<T>(key: [Freshness, ...string[]], path: string, params: Params): UseQueryOptions<T> {
  return { queryKey: [...key, path, params], queryFn: ({ signal }) => getJson<T>(path, params, signal) };
}

export function runPath({ run_id }: RunRef, part = ''): string {
  return `runs/${encodeURIComponent(run_id.toWellFormed())}${part}`;
}

function ofRun<T>(run: RunRef, part: string, params: Params = {}): UseQueryOptions<T> {
  return get(['run', run.run_id], runPath(run, part), { project: run.project, ...params });
}

function totals<T>(path: string, params: Params): UseQueryOptions<T> {
  return { ...get<T>(['totals'], path, params), placeholderData: keepPreviousData as never };
}

/** It names its query, so that its links stay right while the answer to the next one is on its way. */
export type Answer<T> = T & { readonly query: string };

function answer<T>(path: string, query: string, params: Params = {}): UseQueryOptions<Answer<T>> {
  return {
    ...totals(path, { q: query, ...params }),
    queryFn: async ({ signal }) => ({ ...(await getJson<T>(path, { q: query, ...params }, signal)), query }),
  };
}

export interface ListSelection {
  readonly q: string;
  readonly sort: string;
}

/** It names its selection, because it stays on show while the answer to the next one is on its way. */
export type FirstPage = RunPage & { readonly selection: ListSelection };

export const queries = {
  firstPage: (selection: ListSelection): UseQueryOptions<FirstPage> => ({
    queryKey: ['instant', 'runs', selection],
    queryFn: async ({ signal }) => ({ ...(await getJson<RunPage>('runs', { ...selection }, signal)), selection }),
    placeholderData: keepPreviousData,
  }),
  page: (selection: ListSelection, params: Params): UseQueryOptions<RunPage> => ({
    ...get<RunPage>(['held'], 'runs', { ...selection, ...params }),
    gcTime: 0,
  }),
  running: (): UseQueryOptions<Running> => get(['instant'], 'running', {}),
  facets: (q: string): UseQueryOptions<Facets> => totals('facets', { q }),
  histogram: (q: string, bins: number): UseQueryOptions<Answer<Histogram>> =>
    answer('histogram', q, { bins, zone: -new Date().getTimezoneOffset() }),
  overview: (q: string): UseQueryOptions<Answer<Overview>> => answer('overview', q),
  attention: (q: string): UseQueryOptions<Answer<Attention>> => answer('attention', q),
  files: (): UseQueryOptions<Files> => totals('files', {}),
  file: ({ project, path }: FileRef): UseQueryOptions<FileView> => get(['totals'], 'file', { project, path }),
  dataAccess: (q: string): UseQueryOptions<Answer<DataAccess>> => answer('data-access', q),
  results: (q: string, choice: Params): UseQueryOptions<Answer<Results>> => answer('results', q, choice),
  security: (q: string): UseQueryOptions<Answer<Security>> => answer('security', q),
  integrity: (files?: 'all'): UseQueryOptions<Integrity> => totals('integrity', { files }),
  excerpt: (project: string, file: string, line: number): UseQueryOptions<Excerpt> =>
    get(['held'], 'excerpt', { project, file, line }),
  run: (run: RunRef): UseQueryOptions<RunView> => ofRun(run, ''),
  history: (run: RunRef): UseQueryOptions<History> => ofRun(run, '/history'),
  code: (run: RunRef, params?: Params): UseQueryOptions<CodeView> => ofRun(run, '/code', params),
  /** Where the saved copy was altered, this is the project's file if that still has the recorded hash. */
  exactCode: (run: RunRef): UseQueryOptions<CodeView> => ofRun(run, '/code', { copy: 'matching' }),
  steps: (run: RunRef): UseQueryOptions<RunSteps> => ofRun(run, '/steps'),
  log: (run: RunRef, params: Params): UseQueryOptions<LogPage> => ofRun(run, '/log', params),
};

/** The running calls as the page last heard of them, without asking again. */
export function knownRunningCalls(): Running['calls'] {
  return queryClient.getQueryData<Running>(queries.running().queryKey)?.calls ?? [];
}
