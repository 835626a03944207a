import './InsightPage.css';
import type { ReactNode } from 'react';
import { selectedValues, withValues } from '../../shared/query/edit.ts';
import { setParams, useParam } from '../api/address.ts';
import { Select } from '../ui/Select.tsx';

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
  return <Select label="Period" value={selectedValues(query, 'after')[0] ?? ''} options={PERIODS} onChange={choose} />;
}
