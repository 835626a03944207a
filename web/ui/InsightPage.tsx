import './InsightPage.css';
import type { ReactNode } from 'react';
import { useParam } from '../data/address.ts';
import { periodOf, withPeriodOf } from '../data/period.ts';
import { PeriodSelect, spanOf } from './PeriodSelect.tsx';
import { asLine, Text } from './Text.tsx';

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
  // The address may have been given any query, and none may act unseen.
  const unshown = spanOf(periodOf(query)) ? withPeriodOf(query, '') : query;
  return (
    <>
      <code className="clipped" title={asLine(unshown)}>
        <Text>{unshown}</Text>
      </code>
      <PeriodSelect />
    </>
  );
}
