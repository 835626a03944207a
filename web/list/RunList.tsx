import './RunList.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowUp } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { formatCount, plural } from '../../shared/text/format.ts';
import { keyOf, runHref, useOpenRun } from '../data/address.ts';
import type { FirstPage } from '../data/queries.ts';
import { ZONE } from '../ui/Time.tsx';
import { RunRow } from './RunRow.tsx';
import { useHeldList } from './useHeldList.ts';
import { useListKeys } from './useListKeys.ts';

const ROW_HEIGHT = 34;
const LOAD_AHEAD = 40;

interface RunListProps {
  readonly firstPage: FirstPage;
  readonly onReading: (isReading: boolean) => void;
}

/** New rows flow in, unless the list is being read: scrolled, under the pointer, or in the keyboard's hands. */
export function RunList({ firstPage, onReading }: RunListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [isScrolled, setScrolled] = useState(false);
  const [isPointedAt, setPointedAt] = useState(false);
  const [isKeyed, setKeyed] = useState(false);
  const isReading = isScrolled || isPointedAt || isKeyed;
  useEffect(() => {
    onReading(isReading);
    return () => onReading(false);
  }, [isReading, onReading]);

  const list = useHeldList(firstPage, isReading);
  const { runs, waiting, loadMore } = list;
  const isOpen = useOpenRun() !== null;
  const cursor = useListKeys(list, () => setKeyed(true));
  const virtualizer = useVirtualizer({
    count: runs.length,
    estimateSize: () => ROW_HEIGHT,
    getScrollElement: () => scroller.current,
    overscan: 8,
  });
  const rows = virtualizer.getVirtualItems();
  const isNearEnd = (rows.at(-1)?.index ?? 0) > runs.length - LOAD_AHEAD;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the end may still be near once a page has come
  useEffect(() => {
    if (isNearEnd) void loadMore();
  }, [isNearEnd, loadMore, runs.length]);
  const showsCursor = isKeyed || isOpen;
  useEffect(() => {
    if (showsCursor && cursor >= 0) virtualizer.scrollToIndex(cursor);
  }, [virtualizer, showsCursor, cursor]);

  const showNew = (): void => {
    scroller.current?.scrollTo(0, 0);
    setKeyed(false);
    list.showNew();
  };
  return (
    <div className="run-list">
      <div className="run-row run-columns">
        <strong role="status">{plural(firstPage.total, 'run')}</strong>
        <span>
          {waiting > 0 && (
            <button type="button" className="button primary" onClick={showNew}>
              <ArrowUp aria-hidden />
              {formatCount(waiting)} new
            </button>
          )}
        </span>
        <span className="optional">Tool</span>
        <span className="optional">Client</span>
        <span className="took figure">Took</span>
        <span className="figure">Began, {ZONE}</span>
      </div>
      <div
        ref={scroller}
        className="scroller"
        onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop > 0)}
        onPointerEnter={() => setPointedAt(true)}
        onPointerLeave={() => setPointedAt(false)}
        onPointerDown={() => setKeyed(false)}
      >
        <ol
          onBlur={({ relatedTarget, currentTarget }) =>
            relatedTarget && !currentTarget.contains(relatedTarget) && setKeyed(false)
          }
          aria-label="Runs"
          style={{ height: virtualizer.getTotalSize(), paddingTop: rows[0]?.start }}
        >
          {rows.map(({ index }) => {
            const run = runs[index];
            const isMarked = index === cursor;
            return (
              run && (
                <li
                  key={keyOf(run)}
                  style={{ height: ROW_HEIGHT }}
                  aria-posinset={index + 1}
                  aria-setsize={firstPage.total}
                >
                  <RunRow run={run} href={runHref(run)} isOpen={isOpen && isMarked} takesFocus={isKeyed && isMarked} />
                </li>
              )
            );
          })}
        </ol>
      </div>
    </div>
  );
}
