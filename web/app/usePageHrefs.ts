import { useEffect, useState } from 'react';
import { usePathname, useSearch } from 'wouter/use-browser-location';
import { useParam } from '../data/address.ts';
import { type Params, withParams } from '../data/client.ts';
import { periodOf, withPeriodOf } from '../data/period.ts';
import type { Page } from './pages.ts';

const lastVisits = new Map<Page, { readonly path: string; readonly params: Params }>();

/** Each page opens where it was left, under as much of the current query as it follows. */
export function usePageHrefs(current: Page): (page: Page) => string {
  const [path, search, here] = [usePathname(), useSearch(), useParam('q')];
  useEffect(() => {
    lastVisits.set(current, { path, params: Object.fromEntries(new URLSearchParams(search)) });
  }, [current, path, search]);

  const [carried, setCarried] = useState('');
  const query = { query: here, period: withPeriodOf(carried, here), nothing: carried }[current.follows ?? 'nothing'];
  if (query !== carried) setCarried(query);

  return (page) => {
    const visit = page === current ? undefined : lastVisits.get(page);
    const q = page.follows && { query, period: periodOf(query) }[page.follows];
    return withParams(visit?.path ?? page.path, { ...visit?.params, q });
  };
}
