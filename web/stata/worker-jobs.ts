import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { CodeView } from '../../shared/api/stata.ts';
import { withPlainBreaks } from '../../shared/text/format.ts';
import { say } from '../ui/say.ts';
import type { Jobs, Token } from './code.worker.ts';

/** Longer code is shown without colour. */
const MOST_HIGHLIGHTED = 500_000;

let worker: Worker | undefined;

export function useJob<Job extends keyof Jobs>(
  job: Job,
  ...texts: Parameters<Jobs[Job]>
): UseQueryResult<ReturnType<Jobs[Job]>> {
  return useQuery({
    queryKey: ['held', job, texts],
    queryFn: () =>
      new Promise<ReturnType<Jobs[Job]>>((resolve, reject) => {
        worker ??= new Worker(new URL('./code.worker.ts', import.meta.url), { type: 'module' });
        const done = new AbortController();
        const fail = (): void => {
          worker?.terminate();
          worker = undefined;
          reject(new Error(say('code.workerFailed')));
        };
        worker.addEventListener('error', fail, { signal: done.signal });
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => {
          done.abort();
          resolve(data);
        };
        worker.postMessage([job, ...texts], [port2]);
      }),
    staleTime: 'static',
    gcTime: 60_000,
  });
}

export function useHighlighting({ text }: CodeView): readonly Token[][] | undefined {
  return useJob('highlight', text === null || text.length > MOST_HIGHLIGHTED ? '' : withPlainBreaks(text)).data;
}
