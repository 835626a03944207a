import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { LogMatches } from '../../shared/api/stata.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { getJson, type Params } from '../data/client.ts';
import { type RunRef, runPath } from '../data/queries.ts';
import { Badge } from '../ui/Badge.tsx';
import { SearchField } from '../ui/SearchField.tsx';
import { errorText } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { asLine } from '../ui/Text.tsx';

/** Searching stops once it has this many matches. */
const ENOUGH = 10_000;
/** A log is searched again as it grows, up to this size. */
const FOLLOWED_BYTES = 16_000_000;

interface LogSearchProps {
  readonly run: RunRef;
  readonly params: Params;
  readonly bytes: number;
  readonly text: string;
  /** The offset of the line that is marked. */
  readonly at: number | null;
  readonly onText: (text: string) => void;
  readonly onGo: (offset: number) => void;
}

export function LogSearch({ run, params, bytes, text, at, onText, onGo }: LogSearchProps): ReactNode {
  const { data, error, isPlaceholderData, isFetching, refetch } = useQuery({
    queryKey: ['held', 'log search', run.run_id, run.project, params, text, Math.min(bytes, FOLLOWED_BYTES)],
    queryFn: async ({ signal }) => ({ text, ...(await findAll(run, { ...params, text }, signal)) }),
    enabled: text !== '' && bytes > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const found = data?.text === text && !error ? data : undefined;
  const offsets = found?.offsets ?? [];
  const index = offsets.indexOf(at ?? -1);
  const step = (by: 1 | -1): void => {
    const next = offsets.at(index < 0 ? Math.min(0, by) : (index + by) % offsets.length);
    if (next !== undefined) onGo(next);
    if (error) void refetch();
  };
  // A reload keeps its match, and so does a search that is typed on while the line still matches.
  const goToFirst = useEffectEvent(() => index < 0 && step(1));
  const firstMatch = offsets.length > 0 && `${offsets[0]} ${text}`;
  useEffect(() => {
    if (firstMatch) goToFirst();
  }, [firstMatch]);

  const status = (): ReactNode => {
    if (error && !isFetching) return <Badge tone="failed">{say('log.search.failed')}</Badge>;
    if (!found) return say(isFetching || isPlaceholderData ? 'log.search.busy' : 'log.search.nothing');
    const counts = { count: offsets.length, more: String(found.next !== null) };
    return index < 0 ? say('log.search.found', counts) : say('log.search.at', { ...counts, index: index + 1 });
  };
  return (
    <div className="row">
      <SearchField
        label={say('log.search')}
        size={16}
        maxLength={LIMITS.queryLength}
        value={text}
        onChange={onText}
        onKeyDown={({ key, shiftKey, currentTarget, nativeEvent }) => {
          if (nativeEvent.isComposing) return;
          if (key === 'Enter') step(shiftKey ? -1 : 1);
          if (key === 'Escape') currentTarget.blur();
        }}
      />
      {text !== '' && (
        <>
          <button type="button" className="button quiet" title={say('log.search.previous')} onClick={() => step(-1)}>
            <ChevronUp aria-hidden />
          </button>
          <button type="button" className="button quiet" title={say('log.search.next')} onClick={() => step(1)}>
            <ChevronDown aria-hidden />
          </button>
          <span role="status" className="muted figure" title={error ? asLine(errorText(error)) : undefined}>
            {status()}
          </span>
        </>
      )}
    </div>
  );
}

/** The server searches a stretch at a time, so that a huge log holds up nothing else. */
async function findAll(run: RunRef, params: Params, signal: AbortSignal): Promise<LogMatches> {
  const found: LogMatches = { offsets: [], next: 0 };
  while (found.next !== null && found.offsets.length < ENOUGH) {
    const stretch = { ...params, project: run.project, from: found.next };
    const { offsets, next } = await getJson<LogMatches>(runPath(run, '/log/search'), stretch, signal);
    found.offsets.push(...offsets);
    found.next = next;
  }
  return found;
}
