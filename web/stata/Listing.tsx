import './Listing.css';
import { type ReactNode, useId } from 'react';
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
}

interface ListingProps<T> {
  readonly label: string;
  readonly items: readonly T[];
  readonly reveal?: number;
  readonly align?: 'center' | 'end';
  readonly onScroll?: (event: { currentTarget: HTMLElement }) => void;
  readonly children: (item: T, index: number) => ListedLine;
}

/** Numbered lines of code, a log or a diff. */
export function Listing<T>({ label, children: lineOf, ...rest }: ListingProps<T>): ReactNode {
  const id = useId();
  const selected = useSelectedRows(id);
  return (
    <Rows id={id} kept={selected} className="listing" role="group" aria-label={label} rowHeight={ROW_HEIGHT} {...rest}>
      {(item, index) => {
        const { margin, content, kind, mark } = lineOf(item, index);
        return (
          <div key={index} data-row={index} data-kind={kind} data-tone={mark?.[0]}>
            <span className="margin">{margin}</span>
            <span>{content}</span>
            {mark?.[1] && <span className="reason">{mark[1]}</span>}
          </div>
        );
      }}
    </Rows>
  );
}
