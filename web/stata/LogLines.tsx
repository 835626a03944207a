import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { LogPage } from '../../shared/api/stata.ts';
import type { LogStep } from '../../shared/api/steps.ts';
import { partitionPoint } from '../../shared/base/collections.ts';
import { hereWith, setParams } from '../data/address.ts';
import type { RunRef } from '../data/queries.ts';
import { say } from '../ui/say.ts';
import type { ListedLine, Scrolling } from './Listing.tsx';
import { LogListing } from './LogListing.tsx';
import type { PagePlace } from './LogPager.tsx';
import { codeHref } from './links.ts';

interface LogLinesProps extends Pick<Scrolling, 'onScroll'> {
  readonly run: RunRef;
  readonly page: LogPage;
  /** Those whose offsets lie in this file. */
  readonly steps: readonly LogStep[];
  readonly place: PagePlace;
  readonly at: number | null;
  readonly search: string;
  readonly onGo: (place: PagePlace) => void;
}

/** A page of the log, on which each command leads to its line of code. */
export function LogLines({ run, page, steps, place, at, search, onGo, onScroll }: LogLinesProps): ReactNode {
  const { own_start, stop_offset } = page;
  const wantsAll = own_start === null || place.from === 0 || (at !== null && at < own_start);
  const lines = useMemo(
    () => (wantsAll ? page.lines : page.lines.filter(({ offset }) => offset >= own_start)),
    [page.lines, wantsAll, own_start],
  );
  const ignored = useMemo(
    () => new Set(steps.flatMap(({ error }) => (error && !error.stopped ? error.offset : []))),
    [steps],
  );
  const indexOf = (wanted: number | null): number =>
    wanted === null || wanted >= page.end ? -1 : lines.findLastIndex(({ offset }) => offset <= wanted);
  const marked = lines[indexOf(at)]?.offset;

  const markOn = (offset: number): ListedLine['mark'] => {
    if (offset === stop_offset) return ['failed', say('code.mark.stopped')];
    if (ignored.has(offset)) return ['unclear', say('notice.error_ignored')];
    return offset === marked ? ['running', ''] : undefined;
  };
  const wayFrom = (offset: number): ListedLine['way'] => {
    const step = steps[partitionPoint(steps, (other) => other.offset < offset)];
    const codeLines = step?.offset === offset && step.code_lines;
    if (!codeLines) return undefined;
    const go = (): void => {
      // So that the browser's Back button returns to this line.
      setParams({ at: offset }, { replace: true });
      navigate(codeHref(run, codeLines));
    };
    return { label: say('log.toCode', { line: codeLines[0] }), isTabStop: offset === marked, go };
  };
  const rowToShow = (): number => {
    if (at !== null) return indexOf(at);
    if (place.before !== undefined) return lines.length - 1;
    return place.from === undefined ? indexOf(stop_offset) : -1;
  };
  const hidden = page.lines.length - lines.length;
  return (
    <div className="log-lines">
      {hidden > 0 && (
        <button type="button" className="boilerplate muted small" onClick={() => onGo({ from: 0 })}>
          {say('log.boilerplate', { count: hidden })}
        </button>
      )}
      <LogListing
        key={`${page.start} ${hidden}`}
        lines={lines}
        search={search}
        reveal={rowToShow()}
        onScroll={onScroll}
        extrasOf={({ offset, line }) => ({
          mark: markOn(offset),
          way: wayFrom(offset),
          margin: (
            <Link href={hereWith({ at: offset })} replace tabIndex={-1} title={say('log.linkToLine')}>
              {line ?? '#'}
            </Link>
          ),
        })}
      />
    </div>
  );
}
