import type { ComponentType } from 'react';
import type { ServerStatus } from '../../shared/api/status.ts';
import type { PlainCode } from '../../shared/messages/message.ts';
import { RunsPage } from '../list/RunsPage.tsx';
import { deferred } from '../ui/deferred.tsx';

export interface Page {
  readonly path: string;
  /** Where bookmarks may still point. */
  readonly formerPath?: string;
  readonly name: PlainCode;
  /** How much of the query it takes over from the other pages. */
  readonly follows?: 'query' | 'period';
  readonly View: ComponentType<{ status: ServerStatus }>;
}

/** In the order of the top bar, and of the number keys. */
export const PAGES: readonly [Page, ...Page[]] = [
  { path: '/', name: 'page.runs', follows: 'query', View: RunsPage },
  {
    path: '/project',
    name: 'page.project',
    formerPath: '/overview',
    follows: 'period',
    View: deferred(async () => (await import('../project/ProjectPage.tsx')).ProjectPage),
  },
  {
    path: '/results',
    name: 'page.results',
    follows: 'query',
    View: deferred(async () => (await import('../results/ResultsPage.tsx')).ResultsPage),
  },
  {
    path: '/security',
    name: 'page.security',
    follows: 'period',
    View: deferred(async () => (await import('../security/SecurityPage.tsx')).SecurityPage),
  },
  {
    path: '/integrity',
    name: 'page.integrity',
    View: deferred(async () => (await import('../integrity/IntegrityPage.tsx')).IntegrityPage),
  },
];

/** A run opens within the list's page. */
export function pageAt(path: string): Page {
  return PAGES.find((page) => page.path === path || page.formerPath === path) ?? PAGES[0];
}
