import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowDownToLine, FileX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { RunView } from '../../shared/api/run-view.ts';
import type { LogPage } from '../../shared/api/stata.ts';
import { LOG_STATE_WORDS } from '../../shared/stata/log-verdict.ts';
import { capitalized } from '../../shared/text/format.ts';
import { hereWith, setParams, useParam } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { Select } from '../ui/Select.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { EncodingSelect } from './EncodingSelect.tsx';
import type { ListedLine } from './Listing.tsx';
import { LogListing } from './LogListing.tsx';
import { LogOwnership } from './LogOwnership.tsx';
import { END, LogPager, type Place } from './LogPager.tsx';
import { LogSearch } from './LogSearch.tsx';

/** Within this many pixels of the end, the reader is taken to be following it. */
const NEAR_END = 30;

export function LogTab({ run }: { run: RunView }): ReactNode {
  if (run.log?.formats.length) return <LogViewer run={run} formats={run.log.formats} />;
  const isRunning = run.status === 'running';
  return (
    <Empty icon={FileX} title={say(isRunning ? 'log.notYet' : 'log.none')}>
      <p>{isRunning ? say('log.notYet.hint') : `${capitalized(LOG_STATE_WORDS[run.log?.state ?? 'missing'])}.`}</p>
    </Empty>
  );
}

function LogViewer({ run, formats }: { run: RunView; formats: readonly string[] }): ReactNode {
  const format = useParam('format') || (formats[0] ?? 'text');
  const marked = Number.parseInt(useParam('at'), 10);
  const at = marked >= 0 ? marked : null;
  const search = useParam('find');
  const [isFollowing, setFollowing] = useState(run.status === 'running' && at === null);
  const [place, setPlace] = useState<Place>(at !== null ? { around: at } : isFollowing ? END : {});
  const params = { format };
  const page = useQuery({ ...queries.log(run, { ...params, ...place }), placeholderData: keepPreviousData });

  const goTo = (next: Place, changes = {}): void => {
    setPlace(next);
    setFollowing(next === END);
    setParams({ at: next.around, ...changes }, { replace: true });
  };
  const onScroll = ({
    currentTarget: { scrollHeight, scrollTop, clientHeight },
  }: {
    currentTarget: HTMLElement;
  }): void => {
    if (!isFollowing || scrollHeight - scrollTop - clientHeight < NEAR_END) return;
    // The last page slides on as the log grows. One that is being read must stay put.
    setFollowing(false);
    setPlace({ from: page.data?.start ?? 0 });
  };
  const markOn = ({ offset }: { offset: number }): ListedLine['mark'] => {
    if (offset === page.data?.stop_offset) return ['failed', say('code.mark.stopped')];
    return offset === at ? ['running', ''] : undefined;
  };
  const rowToShow = ({ lines, stop_offset }: LogPage): number => {
    if (place.before !== undefined && at === null) return lines.length - 1;
    return place.from !== undefined && at === null
      ? -1
      : lines.findIndex(({ offset }) => offset === (at ?? stop_offset));
  };

  return (
    <>
      <LogOwnership run={run} />
      <div className="toolbar">
        <LogSearch
          run={run}
          params={params}
          bytes={page.data?.bytes ?? 0}
          text={search}
          at={at}
          onText={(find) => setParams({ find }, { replace: true })}
          onGo={(around) => goTo({ around })}
        />
        <span className="row pushed">
          {run.status === 'running' && (
            <button type="button" className="button" aria-pressed={isFollowing} onClick={() => goTo(END)}>
              <ArrowDownToLine aria-hidden />
              {say('log.follow')}
            </button>
          )}
          {formats.length > 1 && (
            <Select
              label={say('log.format')}
              value={format}
              options={{ text: say('log.format.text'), smcl: say('log.format.smcl') }}
              onChange={(next) => goTo({}, { format: next })}
            />
          )}
          <EncodingSelect />
        </span>
      </div>
      <Loaded query={page} failure={say('log.failure')}>
        {(found) => (
          <>
            {found.bytes === 0 && <Empty icon={FileX} title={say('log.empty')} />}
            <LogListing
              key={found.start}
              lines={found.lines}
              search={search}
              reveal={rowToShow(found)}
              onScroll={onScroll}
              extrasOf={({ offset, line }) => ({
                mark: markOn({ offset }),
                margin: (
                  <Link href={hereWith({ at: offset })} replace tabIndex={-1} title={say('log.linkToLine')}>
                    {line ?? '#'}
                  </Link>
                ),
              })}
            />
            <LogPager run={run} format={format} page={found} onGo={goTo} />
          </>
        )}
      </Loaded>
    </>
  );
}
