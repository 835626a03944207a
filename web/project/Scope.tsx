import type { ReactNode } from 'react';
import type { ServerStatus } from '../../shared/api/status.ts';
import { selectedValues, withValues } from '../../shared/query/edit.ts';
import { setParams, useParam } from '../data/address.ts';
import { periodOf, withPeriodOf, writeMoment } from '../data/period.ts';
import { periodOptions, spanOf } from '../ui/PeriodSelect.tsx';
import { Select } from '../ui/Select.tsx';
import { say } from '../ui/say.ts';
import { asLine, Text } from '../ui/Text.tsx';
import { shortTime } from '../ui/Time.tsx';
import { useLastLook } from './useLastLook.ts';

const LAST_LOOK = 'look';

/** The runs that the page is about. */
export interface Scope {
  readonly query: string;
  readonly period: string;
  readonly lastLook: number | null;
  readonly markSeen: (() => void) | null;
}

/** Unless the address gives a period, it is the time since the user last looked. */
export function useScope(status: ServerStatus): Scope {
  const [typed, isAllTime] = [useParam('q'), useParam('period') === 'all'];
  const [lastLook, markSeen] = useLastLook(status);
  const period = periodOf(typed);
  if (isAllTime || period !== '') return { query: typed, period, lastLook, markSeen: null };
  if (lastLook === null) return { query: typed, period, lastLook, markSeen };
  return { query: withValues(typed, 'after', [writeMoment(lastLook)]), period: LAST_LOOK, lastLook, markSeen };
}

export function ScopePicker({
  status,
  scope: { period, lastLook },
}: {
  status: ServerStatus;
  scope: Scope;
}): ReactNode {
  const typed = useParam('q');
  const periods = periodOptions(periodOf(typed));
  if (lastLook !== null) periods[LAST_LOOK] = say('project.lastLook', { time: shortTime(lastLook) });
  const choosePeriod = (chosen: string): void =>
    setParams({ q: withPeriodOf(typed, chosen === LAST_LOOK ? '' : chosen), period: chosen === '' ? 'all' : '' });
  const names = Object.fromEntries(status.projects.map(({ name }) => [name, asLine(name)]));
  const [project = '', ...otherProjects] = selectedValues(typed, 'project');
  const showsProject = status.projects.length > 1 && Object.hasOwn(names, project) && otherProjects.length === 0;

  // The address may have been given any query, and none may act unseen.
  const withoutPeriod = spanOf(period) ? withPeriodOf(typed, '') : typed;
  return (
    <>
      <code className="clipped">
        <Text>{showsProject ? withValues(withoutPeriod, 'project', []) : withoutPeriod}</Text>
      </code>
      {status.projects.length > 1 && (
        <Select
          label={say('page.project')}
          value={project}
          options={{ '': say('project.allProjects'), ...names }}
          onChange={(name) => setParams({ q: withValues(typed, 'project', name === '' ? [] : [String(name)]) })}
        />
      )}
      <Select label={say('period.label')} value={period} options={periods} onChange={choosePeriod} />
    </>
  );
}
