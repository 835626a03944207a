import { useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronUp, Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { LogMatches } from '../../shared/api/stata.ts';
import { formatCount } from '../../shared/text/format.ts';
import { getJson, type Params } from '../api/client.ts';
import { type RunRef, runPath } from '../api/queries.ts';

/** Searching stops once it has this many matches. */
const ENOUGH = 10_000;

interface LogSearchProps {
  readonly run: RunRef;
  readonly params: Params;
  readonly text: string;
  /** The offset of the line that is marked. */
  readonly at: number | null;
  readonly onText: (text: string) => void;
  readonly onGo: (offset: number) => void;
}

export function LogSearch({ run, params, text, at, onText, onGo }: LogSearchProps): ReactNode {
  const { data, isFetching, refetch } = useQuery({
    queryKey: ['held', 'log search', run.run_id, run.project, params, text],
    queryFn: ({ signal }) => findAll(run, { ...params, text }, signal),
    enabled: text !== '',
  });
  const offsets = data?.offsets ?? [];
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
          onKeyDown={({ key, shiftKey }) =>
            key === 'Enter' && (offsets.length > 0 ? step(shiftKey ? -1 : 1) : void refetch())
          }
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
