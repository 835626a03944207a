import { NONE } from '../../shared/base/collections.ts';
import './LogTab.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowDownToLine, FileX, ListTree } from 'lucide-react';
import { type ReactNode, type UIEvent, useState } from 'react';
import type { RunLog, RunView } from '../../shared/api/run-view.ts';
import { message } from '../../shared/messages/message.ts';
import { setParams, useParam } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { Select } from '../ui/Select.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { EncodingSelect } from './EncodingSelect.tsx';
import { LogLines } from './LogLines.tsx';
import { LogNotes } from './LogNotes.tsx';
import { LogOutline } from './LogOutline.tsx';
import { END, LogPager, type PagePlace } from './LogPager.tsx';
import { LogSearch } from './LogSearch.tsx';
import { useSteps } from './useSteps.ts';

/** Within this many pixels of the end, the reader is taken to be following it. */
const NEAR_END = 30;
/** From here up there is room for the outline beside a table of estimates. */
const ROOMY = '(width >= 900px)';

export function LogTab({ run }: { run: RunView }): ReactNode {
  if (run.log?.formats.length) return <LogViewer run={run} log={run.log} />;
  const isRunning = run.status === 'running';
  return (
    <Empty icon={FileX} title={say(isRunning ? 'log.notYet' : 'log.none')}>
      <p>
        {isRunning
          ? say('log.notYet.hint')
          : say('log.none.why', { why: message(`logState.${run.log?.state ?? 'missing'}`) })}
      </p>
    </Empty>
  );
}

function LogViewer({ run, log }: { run: RunView; log: RunLog }): ReactNode {
  const [firstFormat = 'text'] = log.formats;
  const format = useParam('format') || firstFormat;
  const marked = Number.parseInt(useParam('at'), 10);
  const at = marked >= 0 ? marked : null;
  const search = useParam('find');
  const [isFollowing, setFollowing] = useState(run.status === 'running' && at === null);
  // The end of a log that breaks off shows what Stata was doing when it did.
  const opensAtEnd = isFollowing || log.state === 'cut_off';
  const [place, setPlace] = useState<PagePlace>(at !== null ? { around: at } : opensAtEnd ? END : {});
  const [hasOutline, setOutline] = useState(() => matchMedia(ROOMY).matches);
  const page = useQuery({ ...queries.log(run, { format, ...place }), placeholderData: keepPreviousData });
  const read = useSteps(run);
  const steps = read && !read.seen_earlier && read.steps.length > 0 ? read : undefined;
  // Steps are placed by their bytes in the form that was read.
  const fitsSteps = format === firstFormat;

  const goTo = (next: PagePlace, changes = {}): void => {
    setPlace(next);
    setFollowing(next === END);
    setParams({ at: next.around, ...changes }, { replace: true });
  };
  const onScroll = ({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent<HTMLElement>): void => {
    if (!isFollowing || scrollHeight - scrollTop - clientHeight < NEAR_END) return;
    // The last page slides on as the log grows. One that is being read must stay put.
    setFollowing(false);
    setPlace({ from: Math.max(page.data?.start ?? 0, page.data?.own_start ?? 0) });
  };

  return (
    <>
      <LogNotes log={log} encoding={page.data?.encoding} />
      <div className="toolbar">
        <LogSearch
          run={run}
          params={{ format }}
          bytes={page.data?.bytes ?? 0}
          text={search}
          at={at}
          onText={(find) => setParams({ find }, { replace: true })}
          onGo={(around) => goTo({ around })}
        />
        <span className="log-controls row pushed">
          {run.status === 'running' && (
            <button type="button" className="button" aria-pressed={isFollowing} onClick={() => goTo(END)}>
              <ArrowDownToLine aria-hidden />
              {say('log.follow')}
            </button>
          )}
          {log.formats.length > 1 && (
            <Select
              label={say('log.format')}
              value={format}
              options={{ text: say('log.format.text'), smcl: say('log.format.smcl') }}
              onChange={(next) => goTo({}, { format: next })}
            />
          )}
          <EncodingSelect used={page.data?.encoding} />
          <button
            type="button"
            className="button quiet"
            aria-pressed={hasOutline && !!steps}
            disabled={!steps}
            onClick={() => setOutline(!hasOutline)}
          >
            <ListTree aria-hidden />
            {say('log.outline')}
          </button>
        </span>
      </div>
      <Loaded query={page} failure={say('log.failure')}>
        {(found) => (
          <>
            {found.bytes === 0 && <Empty icon={FileX} title={say('log.empty')} />}
            <div className="log-body">
              <LogLines
                run={run}
                page={found}
                steps={(fitsSteps && steps?.steps) || NONE}
                place={place}
                at={at}
                search={search}
                onGo={goTo}
                onScroll={onScroll}
              />
              {hasOutline && steps && (
                <LogOutline
                  steps={steps}
                  work={run.work}
                  isReading={log.state === 'reading'}
                  at={fitsSteps ? at : null}
                  onGo={(around) => goTo({ around }, { format: null })}
                />
              )}
            </div>
            <LogPager run={run} format={format} page={found} onGo={goTo} />
          </>
        )}
      </Loaded>
    </>
  );
}
