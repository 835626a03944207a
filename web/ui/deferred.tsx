import { queryOptions, useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { wordingIn } from '../../shared/messages/languages.ts';
import { queryClient } from '../data/queries.ts';
import { Loaded } from './States.tsx';
import { say, speak } from './say.ts';

export type Deferred<Props> = ((props: Props) => ReactNode) & { preload(): void };

let count = 0;

/**
 * A view whose script is loaded when it is first shown, with the rest of the catalogue.
 * React's own `lazy` would hold it back for 300 ms, and would never try again after a lost connection.
 */
export function deferred<Props extends object>(load: () => Promise<ComponentType<Props>>): Deferred<Props> {
  const script = queryOptions({
    queryKey: ['script', count++],
    queryFn: async () => (await Promise.all([load(), wordingIn(say.language).then(speak)]))[0],
    gcTime: Infinity,
    staleTime: Infinity,
  });
  // biome-ignore lint/correctness/noComponentHookFactories: each is made once, at the top of a module
  function DeferredView(props: Props): ReactNode {
    return (
      <Loaded query={useQuery(script)} failure={say('shell.viewNotLoaded')}>
        {(View) => <View {...props} />}
      </Loaded>
    );
  }
  return Object.assign(DeferredView, { preload: () => void queryClient.prefetchQuery(script) });
}
