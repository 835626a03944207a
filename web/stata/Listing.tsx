import './Listing.css';
import { type ComponentProps, type MouseEvent, type ReactNode, useId } from 'react';
import type { Tone } from '../ui/Badge.tsx';
import { Rows } from '../ui/Rows.tsx';
import { useSelectedRows } from './useSelectedRows.ts';

const ROW_HEIGHT = 20;

export interface ListedLine {
  /** What stands in the margin: usually its number. */
  readonly margin: ReactNode;
  readonly content: ReactNode;
  readonly kind?: string;
  /** Marks the line, with a word that says why. */
  readonly mark?: readonly [Tone, string] | undefined;
  /** Where a click on the line leads. `label` shows while the line is pointed at, and is what the keyboard reaches. */
  readonly way?: { readonly label: string | null; readonly isTabStop: boolean; go(): void } | undefined;
}

export type Scrolling = Pick<
  ComponentProps<typeof Rows>,
  'reveal' | 'align' | 'onScroll' | 'onWheel' | 'onKeyDown' | 'onPointerDown'
>;

interface ListingProps<T> extends Scrolling {
  readonly label: string;
  readonly items: readonly T[];
  readonly children: (item: T, index: number) => ListedLine;
}

/** Numbered lines of code or of a log. */
export function Listing<T>({ label, children: lineOf, ...rest }: ListingProps<T>): ReactNode {
  const id = useId();
  const selected = useSelectedRows(id);
  return (
    <Rows id={id} kept={selected} className="listing" role="group" aria-label={label} rowHeight={ROW_HEIGHT} {...rest}>
      {(item, index) => {
        const { margin, content, kind, mark, way } = lineOf(item, index);
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: its button has the keys
          <div
            key={index}
            data-row={index}
            data-kind={kind}
            data-tone={mark?.[0]}
            data-leads={way && ''}
            onClick={way && ((event) => isPlainClick(event) && way.go())}
          >
            <span className="margin">{margin}</span>
            <span>{content}</span>
            {(mark?.[1] || way?.label) && (
              <span className="aside">
                {way?.label && (
                  <button type="button" tabIndex={way.isTabStop ? 0 : -1} aria-label={way.label} onClick={way.go} />
                )}
                {mark?.[1] && <span className="reason">{mark[1]}</span>}
              </span>
            )}
          </div>
        );
      }}
    </Rows>
  );
}

/** Not the end of a selection, and not a click on one of the line's own controls. */
function isPlainClick({ target }: MouseEvent): boolean {
  return getSelection()?.isCollapsed !== false && !(target as Element).closest('a, button');
}
