import type { ReactNode } from 'react';
import { setParams, useParam } from '../data/address.ts';
import { periodOf, withPeriodOf } from '../data/period.ts';
import { Select } from './Select.tsx';
import { say } from './say.ts';

const SPANS = ['24h', '7d', '30d'] as const;

/** The span on offer that is all of this query, if one is. */
export function spanOf(query: string): (typeof SPANS)[number] | undefined {
  return SPANS.find((span) => query.trim() === `after:${span}`);
}

export function periodOptions(period: string): Record<string, string> {
  const options: Record<string, string> = { '': say('period.all') };
  for (const span of SPANS) options[`after:${span}`] = say(`period.${span}`);
  options[period] ??= say('period.other');
  return options;
}

export function PeriodSelect(): ReactNode {
  const query = useParam('q');
  const period = periodOf(query);
  return (
    <Select
      label={say('period.label')}
      value={period}
      options={periodOptions(period)}
      onChange={(chosen) => setParams({ q: withPeriodOf(query, chosen) })}
    />
  );
}
