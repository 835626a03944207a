import type { ComponentType } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import type { PlainCode } from '../../shared/messages/message.ts';
import { deferred } from '../ui/deferred.tsx';
import { SummaryTab } from './SummaryTab.tsx';

export interface Tab {
  /** Its `tab=` in the address. */
  readonly id: string;
  readonly name: PlainCode;
  readonly View: ComponentType<{ run: RunView }> & { preload?(): void };
  readonly appliesTo?: (run: RunView) => boolean;
}

const runsCode = (run: RunView): boolean => run.kind === 'do_file';

/** The research first, and the machinery last. */
export const TABS: readonly [Tab, ...Tab[]] = [
  { id: 'summary', name: 'tab.summary', View: SummaryTab },
  {
    id: 'code',
    name: 'tab.code',
    View: deferred(async () => (await import('../stata/CodeTab.tsx')).CodeTab),
    appliesTo: runsCode,
  },
  {
    id: 'log',
    name: 'tab.log',
    View: deferred(async () => (await import('../stata/LogTab.tsx')).LogTab),
    appliesTo: (run) => run.log !== null,
  },
  {
    id: 'history',
    name: 'tab.history',
    View: deferred(async () => (await import('../compare/HistoryTab.tsx')).HistoryTab),
    appliesTo: runsCode,
  },
  {
    id: 'compare',
    name: 'tab.compare',
    View: deferred(async () => (await import('../compare/CompareTab.tsx')).CompareTab),
    appliesTo: runsCode,
  },
  {
    id: 'waterfall',
    name: 'tab.waterfall',
    View: deferred(async () => (await import('../waterfall/WaterfallTab.tsx')).WaterfallTab),
    appliesTo: (run) => run.recorded_by === 'server',
  },
  {
    id: 'session',
    name: 'tab.session',
    View: deferred(async () => (await import('./SessionTab.tsx')).SessionTab),
    appliesTo: (run) => run.session_id !== null,
  },
  { id: 'evidence', name: 'tab.evidence', View: deferred(async () => (await import('./Records.tsx')).Records) },
];
