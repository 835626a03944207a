import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronUp, Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { LogMatches } from '../../shared/api/stata.ts';
import { formatCount } from '../../shared/text/format.ts';
import { getJson, type Params } from '../data/client.ts';
import { type RunRef, runPath } from '../data/queries.ts';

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
  const { data, isFetching } = useQuery({
    queryKey: ['held', 'log search', run.run_id, run.project, params, text, Math.min(bytes, FOLLOWED_BYTES)],
    queryFn: ({ signal }) => findAll(run, { ...params, text }, signal),
    enabled: text !== '',
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const offsets = text === '' ? [] : (data?.offsets ?? []);
  const index = offsets.indexOf(at ?? -1);
  const step = (by: 1 | -1): void => {
    const next = offsets.at(index < 0 ? Math.min(0, by) : (index + by) % offsets.length);
    if (next !== undefined) onGo(next);
  };
  const first = offsets[0];
  const goTo = useEffectEvent(onGo);
  useEffect(() => {
    if (first !== undefined) goTo(first);
  }, [first]);

  const total = `${formatCount(offsets.length)}${data?.next == null ? '' : '+'}`;
  const count = index < 0 ? `${total} found` : `${formatCount(index + 1)} of ${total}`;
  return (
    <div className="row">
      <label className="field">
        <Search aria-hidden />
        <input
          aria-label="Search the log"
          placeholder="Search the log"
          size={16}
          value={text}
          onChange={({ target }) => onText(target.value)}
          onKeyDown={({ key, shiftKey, currentTarget }) => {
            if (key === 'Enter') step(shiftKey ? -1 : 1);
            if (key === 'Escape') currentTarget.blur();
          }}
        />
      </label>
      {text !== '' && (
        <>
          <span role="status" className="muted figure">
            {isFetching ? 'Searching…' : count}
          </span>
          <button type="button" className="button quiet" title="Previous match" onClick={() => step(-1)}>
            <ChevronUp aria-hidden />
          </button>
          <button type="button" className="button quiet" title="Next match" onClick={() => step(1)}>
            <ChevronDown aria-hidden />
          </button>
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
