import './Rows.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ComponentProps, createContext, type ReactNode, use, useLayoutEffect, useRef } from 'react';

/** A printed page cannot scroll, so a report draws every row. */
export const DrawsEveryRow = createContext(false);

/** Up to here every row is in the page, where the browser can find and copy it. */
const DRAWN_WHOLE = 300;

interface RowsProps<T> extends Omit<ComponentProps<'div'>, 'children'> {
  readonly items: readonly T[];
  readonly rowHeight: number;
  /** The row to bring into view, whenever this changes. */
  readonly reveal?: number;
  readonly align?: 'auto' | 'center' | 'end';
  /** The first and last of some rows that stay drawn when they are out of view. */
  readonly kept?: readonly [number, number] | null;
  readonly children: (item: T, index: number) => ReactNode;
}

/** Any number of rows of one height, which they get as `--row`. */
export function Rows<T>({
  items,
  rowHeight,
  reveal = -1,
  align = 'center',
  kept,
  children,
  ...rest
}: RowsProps<T>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    estimateSize: () => rowHeight,
    getScrollElement: () => scroller.current,
    overscan: 20,
  });
  useLayoutEffect(() => {
    if (reveal >= 0) virtualizer.scrollToIndex(reveal, { align });
  }, [virtualizer, reveal, align]);

  const inView = virtualizer.getVirtualItems().map(({ index }) => index);
  const isWhole = use(DrawsEveryRow) || items.length <= DRAWN_WHOLE;
  const drawn = isWhole ? [...items.keys()] : withKept(inView, kept).filter((index) => index < items.length);
  const first = drawn[0] ?? 0;
  const style = { '--row': `${rowHeight}px`, height: items.length * rowHeight, paddingTop: first * rowHeight };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <div ref={scroller} tabIndex={0} {...rest} className={`rows ${rest.className ?? ''}`}>
      <div style={style}>
        {drawn.flatMap((index, at) => {
          const skipped = index - (drawn[at - 1] ?? index - 1) - 1;
          const row = children(items[index] as T, index);
          return skipped > 0 ? [<div key="skipped" style={{ height: skipped * rowHeight }} />, row] : [row];
        })}
      </div>
    </div>
  );
}

function withKept(inView: number[], kept: RowsProps<unknown>['kept']): number[] {
  if (!kept) return inView;
  const all = new Set(inView);
  for (let index = kept[0]; index <= kept[1]; index++) all.add(index);
  return [...all].sort((a, b) => a - b);
}
