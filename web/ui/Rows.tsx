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
  readonly children: (item: T, index: number) => ReactNode;
}

/** Any number of rows of one height, which they get as `--row`. */
export function Rows<T>({
  items,
  rowHeight,
  reveal = -1,
  align = 'center',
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

  const inView = virtualizer.getVirtualItems();
  const isWhole = use(DrawsEveryRow) || items.length <= DRAWN_WHOLE;
  const first = isWhole ? 0 : (inView[0]?.index ?? 0);
  const drawn = isWhole ? items : items.slice(first, first + inView.length);
  const style = { '--row': `${rowHeight}px`, height: items.length * rowHeight, paddingTop: first * rowHeight };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <div ref={scroller} tabIndex={0} {...rest} className={`rows ${rest.className ?? ''}`}>
      <div style={style}>{drawn.map((item, index) => children(item, first + index))}</div>
    </div>
  );
}
