import type { ComponentType } from 'react';
import type { ServerStatus } from '../../shared/api/status.ts';
import { IntegrityPage } from '../integrity/IntegrityPage.tsx';
import { RunsPage } from '../list/RunsPage.tsx';
import { OverviewPage } from '../overview/OverviewPage.tsx';
import { SecurityPage } from '../security/SecurityPage.tsx';

export interface Page {
  readonly path: string;
  readonly name: string;
  readonly View: ComponentType<{ status: ServerStatus }>;
}

export const PAGES = [
  { path: '/', name: 'Runs', View: RunsPage },
  { path: '/overview', name: 'Overview', View: OverviewPage },
  { path: '/security', name: 'Security', View: SecurityPage },
  { path: '/integrity', name: 'Integrity', View: IntegrityPage },
] as const satisfies readonly Page[];

/** A run opens within the list's page. */
export function pageAt(path: string): Page {
  return PAGES.find((page) => page.path === path) ?? PAGES[0];
}
