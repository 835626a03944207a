import './RunList.css';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { isSameRun, keyOf, runHref, useOpenRun } from '../data/address.ts';
import type { FirstPage } from '../data/queries.ts';
import { useIsBeingRead } from '../ui/being-read.ts';
import { say } from '../ui/say.ts';
import { ListHead } from './ListHead.tsx';
import { placeIn } from './place.ts';
import { RunRow } from './RunRow.tsx';
import { Unfolder } from './Unfolder.tsx';
import { useCursor } from './useCursor.ts';
import { useListKeys } from './useListKeys.ts';
import { useRows } from './useRows.ts';
import { ROW_HEIGHT, useRowsInView } from './useRowsInView.ts';
import { useRuns } from './useRuns.ts';

const LOAD_AHEAD = 30;

interface RunListProps {
  readonly firstPage: FirstPage;
  readonly onReading: (isReading: boolean) => void;
}

/** New rows flow in, unless the list is being read: scrolled, pointed at, in the keyboard's hands, or beside its open run. */
export function RunList({ firstPage, onReading }: RunListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [place] = useState(() => placeIn(firstPage.selection));
  const [topRow, setTopRow] = useState(Math.ceil(place.scrollTop / ROW_HEIGHT));
  useLayoutEffect(() => void scroller.current?.scrollTo(0, place.scrollTop), [place]);
  const [isAttended, attention] = useIsBeingRead();
  const isOpen = useOpenRun() !== null;
  const cursor = useCursor(place);
  const isReading = topRow > 0 || isAttended || isOpen || cursor.wantsFocus;
  useEffect(() => {
    onReading(isReading);
    return () => onReading(false);
  }, [isReading, onReading]);

  const runs = useRuns(firstPage, isReading);
  const { pages, loadMore } = runs;
  const { rows, rowsIn, setUnfolded } = useRows(pages, place, cursor);
  const index = rows.findIndex(({ run }) => isSameRun(cursor.run, run));
  const inView = useRowsInView(topRow, rows.length);
  const isNearEnd = (inView.at(-1) ?? 0) > rows.length - LOAD_AHEAD;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the end may still be near once a page has come
  useEffect(() => {
    if (isNearEnd) void loadMore();
  }, [isNearEnd, loadMore, pages.length]);

  const showNew = (takesCursor: boolean): void => {
    scroller.current?.scrollTo(0, 0);
    runs.showNew();
    if (takesCursor) cursor.moveTo(rowsIn([firstPage.runs])[0]?.run);
  };
  useListKeys({
    rows,
    index,
    moveTo: cursor.moveTo,
    setUnfolded,
    moreRows: () => loadMore().then((longer) => longer && rowsIn(longer)),
    goToTop: () => showNew(true),
  });

  // The one row that Tab stops at is drawn even when out of view, or the focus would be lost with it.
  const tabStop = Math.max(0, index);
  const drawn = [...new Set([...inView, tabStop])].sort((a, b) => a - b);
  return (
    <div className="run-list" {...attention}>
      <ListHead total={firstPage.total} runs={runs} onShowNew={showNew} />
      <div
        ref={scroller}
        className="scroller"
        onScroll={({ currentTarget: { scrollTop } }) => {
          place.scrollTop = scrollTop;
          setTopRow(Math.ceil(scrollTop / ROW_HEIGHT));
        }}
      >
        <ol aria-label={say('page.runs')} style={{ height: rows.length * ROW_HEIGHT }}>
          {drawn.map((at) => {
            const row = rows[at];
            return (
              row && (
                <li
                  key={keyOf(row.run)}
                  style={{ top: at * ROW_HEIGHT, height: ROW_HEIGHT }}
                  aria-posinset={at + 1}
                  aria-setsize={-1}
                  onFocus={({ target }) => target.matches('a') && cursor.noteFocus(row.run)}
                >
                  <RunRow
                    {...row}
                    href={runHref(row.run)}
                    isTabStop={at === tabStop}
                    isOpen={isOpen && at === index}
                    takesFocus={cursor.wantsFocus && at === tabStop}
                  />
                  {row.reads > 0 && <Unfolder {...row} onToggle={() => setUnfolded(row, !row.isUnfolded)} />}
                </li>
              )
            );
          })}
        </ol>
      </div>
      {runs.hasFailed && (
        <p className="page-failed row" role="alert">
          {say('list.pageFailed')}
          <button type="button" className="button" onClick={loadMore}>
            {say('common.tryAgain')}
          </button>
        </p>
      )}
    </div>
  );
}
