import './InsightPage.css';
import type { ReactNode } from 'react';
import { selectedValues, withValues } from '../../shared/query/edit.ts';
import { setParams, useParam } from '../data/address.ts';
import { Select } from './Select.tsx';
import { Text } from './Text.tsx';

const PERIODS = { '': 'All time', '24h': 'Last 24 hours', '7d': 'Last 7 days', '30d': 'Last 30 days' };

interface InsightPageProps {
  readonly title: string;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

export function InsightPage({ title, tools, children }: InsightPageProps): ReactNode {
  return (
    <div className="insight-page">
      <header className="row">
        <h1>{title}</h1>
        <span className="row pushed">{tools}</span>
      </header>
      {children}
    </div>
  );
}

export function PeriodPicker(): ReactNode {
  const query = useParam('q');
  const choose = (period: string): void => setParams({ q: withValues(query, 'after', period ? [period] : []) });
  const period = selectedValues(query, 'after')[0] ?? '';
  // The address may have been given any query by hand.
  const unshown = Object.hasOwn(PERIODS, period) ? withValues(query, 'after', []) : query;
  return (
    <>
      <code className="clipped">
        <Text>{unshown}</Text>
      </code>
      <Select label="Period" value={period} options={PERIODS} onChange={choose} />
    </>
  );
}
