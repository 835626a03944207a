import type { ReactNode } from 'react';
import type { LogPage } from '../../shared/api/stata.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { Text } from '../ui/Text.tsx';

/** Where a page of a log lies, by byte offset. With none of these it opens at the stop. */
export type Place = { readonly from?: number; readonly before?: number; readonly around?: number };

export const END: Place = { before: Number.MAX_SAFE_INTEGER };

export function LogPager({
  page: { file, bytes, start, end },
  onGo,
}: {
  page: LogPage;
  onGo: (place: Place) => void;
}): ReactNode {
  const moves = [
    ['Start', { from: 0 }, start > 0],
    ['Earlier', { before: start }, start > 0],
    ['Later', { from: end }, end < bytes],
    ['End', END, end < bytes],
  ] as const;
  const isWhole = start === 0 && end >= bytes;
  return (
    <div className="log-pager row muted small">
      <code className="clipped">
        <Text>{file}</Text>
      </code>
      <span className="pushed figure">
        {!isWhole && `From ${formatBytes(start)} of `}
        {formatBytes(bytes)}
      </span>
      {!isWhole &&
        moves.map(([name, place, isPossible]) => (
          <button key={name} type="button" className="button" disabled={!isPossible} onClick={() => onGo(place)}>
            {name}
          </button>
        ))}
    </div>
  );
}
