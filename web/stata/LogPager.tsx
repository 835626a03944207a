import type { ReactNode } from 'react';
import type { LogPage } from '../../shared/api/stata.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { fileName } from '../../shared/text/paths.ts';
import type { RunRef } from '../data/queries.ts';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { DownloadButton } from './DownloadButton.tsx';

/** Where a page of a log lies, by byte offset. With none of these it opens at the stop. */
export type PagePlace = { readonly from?: number; readonly before?: number; readonly around?: number };

export const END: PagePlace = { before: Number.MAX_SAFE_INTEGER };

interface LogPagerProps {
  readonly run: RunRef;
  readonly format: string;
  readonly page: LogPage;
  readonly onGo: (place: PagePlace) => void;
}

export function LogPager({ run, format, page: { file, bytes, start, end }, onGo }: LogPagerProps): ReactNode {
  const moves = [
    ['log.page.start', { from: 0 }, start > 0],
    ['log.page.earlier', { before: start }, start > 0],
    ['log.page.later', { from: end }, end < bytes],
    ['log.page.end', END, end < bytes],
  ] as const;
  // The name comes from the evidence, so its ending is ours.
  const name = `${fileName(file).replace(/\.\w+$/, '')}.${format === 'smcl' ? 'smcl' : 'log'}`;
  return (
    <div className="log-pager row muted small">
      <code className="clipped">
        <Text>{file}</Text>
      </code>
      {(start > 0 || end < bytes) && (
        <span className="row">
          <span className="figure">{say('log.page.from', { start: formatBytes(start) })}</span>
          {moves.map(([code, place, isPossible]) => (
            <button key={code} type="button" className="button" disabled={!isPossible} onClick={() => onGo(place)}>
              {say(code)}
            </button>
          ))}
        </span>
      )}
      <DownloadButton run={run} part="/log/bytes" params={{ format }} name={name} bytes={bytes} />
    </div>
  );
}
