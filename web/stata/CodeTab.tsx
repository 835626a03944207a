import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { LocateFixed } from 'lucide-react';
import { type ReactNode, use, useMemo, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { RunView } from '../../shared/api/run-view.ts';
import type { CodeView } from '../../shared/api/stata.ts';
import type { LogStep, RunSteps } from '../../shared/api/steps.ts';
import { fileName } from '../../shared/text/paths.ts';
import { useParam } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { asLine } from '../ui/Text.tsx';
import { IsLive } from '../ui/Time.tsx';
import { CodeListing, CodeState, NoLine } from './CodeListing.tsx';
import { type CodeMark, causeMarks, logMarks } from './code-marks.ts';
import { DownloadButton } from './DownloadButton.tsx';
import { EncodingSelect } from './EncodingSelect.tsx';
import type { ListedLine } from './Listing.tsx';
import { codeHref, linesIn, logHref } from './links.ts';
import { useSteps } from './useSteps.ts';
import { useHighlighting } from './worker-jobs.ts';

/** No event tells of an edit to a do-file or to its saved copy. */
const REHASH_MS = 3000;

export function CodeTab({ run }: { run: RunView }): ReactNode {
  const [copy, setCopy] = useState<'saved' | 'matching'>('saved');
  const otherCopy = copy === 'saved' ? 'matching' : 'saved';
  const code = useQuery({
    ...queries.code(run, { copy }),
    placeholderData: keepPreviousData,
    refetchInterval: use(IsLive) && REHASH_MS,
  });
  return (
    <Loaded query={code} failure={say('code.failure')}>
      {(found) => (
        <>
          <div className="toolbar">
            <CodeState code={found} />
            {found.state === 'altered' && found.project_file?.state === 'same' && (
              <button type="button" className="button" onClick={() => setCopy(otherCopy)}>
                {say(`code.show.${otherCopy}`)}
              </button>
            )}
          </div>
          <Code run={run} code={found}>
            <code title={asLine(say('code.recordedHash', { hash: found.sha256 ?? '' }))}>
              {asLine(found.sha256?.slice(0, 12) ?? '')}
            </code>
            {found.not_utf8 && <EncodingSelect />}
            <DownloadButton
              run={run}
              part="/code/bytes"
              params={{ copy }}
              name={savedName(run, found)}
              bytes={found.bytes ?? 0}
            />
          </Code>
        </>
      )}
    </Loaded>
  );
}

/** The name comes from the evidence, so its ending is ours. An altered copy must not pass for the original. */
function savedName({ source_path }: RunView, { exact }: CodeView): string {
  return `${fileName(source_path ?? 'code').replace(/\.do$/i, '')}${exact ? '' : '.ALTERED'}.do`;
}

function Code({ run, code, children: controls }: { run: RunView; code: CodeView; children: ReactNode }): ReactNode {
  const steps = useSteps(run);
  const tokens = useHighlighting(code);
  const chosen = linesIn(useParam('line'));
  // The first mark is kept in view until the reader scrolls, and so a running call is followed.
  const [isFollowing, setFollowing] = useState(chosen === null);
  const [isMoved, setMoved] = useState(false);
  const letGo = (): void => {
    setFollowing(false);
    setMoved(true);
  };
  const stepAt = useMemo(() => stepsByLine(code.exact ? steps : undefined), [code.exact, steps]);
  if (code.bytes === null) return null;

  const found = [...causeMarks(code, run.stop), ...(code.exact ? logMarks(run, steps) : [])];
  const marks: CodeMark[] = chosen ? [...found, { lines: chosen, tone: 'running', word: '' }] : found;
  const shown = isFollowing ? found[0]?.lines : isMoved ? undefined : chosen;
  const wayFrom = (line: number): ListedLine['way'] => {
    const step = stepAt.get(line);
    const lines = step?.code_lines;
    if (!step || !lines) return undefined;
    const go = (): void => {
      // So that the browser's Back button returns to this line.
      navigate(codeHref(run, lines), { replace: true });
      navigate(logHref(run, step.offset));
    };
    return { label: line === lines[0] ? say('code.toOutput', { line }) : null, isTabStop: true, go };
  };
  return (
    <>
      <div className="toolbar muted">
        <span className="code-note">
          {code.project_file && say(`code.project.${code.project_file.state}`)}
          {say.gap}
          {stepAt.size > 0 && say('code.hint')}
        </span>
        {run.status === 'running' && (
          <button
            type="button"
            className="button"
            aria-pressed={isFollowing}
            onClick={isFollowing ? letGo : () => setFollowing(true)}
          >
            <LocateFixed aria-hidden />
            {say('log.follow')}
          </button>
        )}
        {controls}
      </div>
      {run.stop?.no_line_reason && (
        <div className="log-notes">
          <NoLine stop={run.stop} />
        </div>
      )}
      {code.text !== null && (
        <CodeListing
          code={code}
          marks={marks}
          tokens={tokens}
          wayFrom={wayFrom}
          reveal={(shown?.[0] ?? 0) - 1}
          onWheel={letGo}
          onKeyDown={letGo}
          onPointerDown={letGo}
        />
      )}
    </>
  );
}

/** The step that each line of the code belongs to. In a log that was replaced, none can be opened. */
function stepsByLine(steps: RunSteps | undefined): Map<number, LogStep> {
  const byLine = new Map<number, LogStep>();
  for (const step of steps && !steps.seen_earlier ? steps.steps : []) {
    const [first, last] = (step.depth === 0 && step.code_lines) || [1, 0];
    for (let line = first; line <= last && !byLine.has(line); line++) byLine.set(line, step);
  }
  return byLine;
}
