import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, use, useState } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import type { CodeView } from '../../shared/api/stata.ts';
import { fileName } from '../../shared/text/paths.ts';
import { queries } from '../data/queries.ts';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { asLine } from '../ui/Text.tsx';
import { IsLive } from '../ui/Time.tsx';
import { CodeListing, CodeState } from './CodeListing.tsx';
import { DownloadButton } from './DownloadButton.tsx';
import { EncodingSelect } from './EncodingSelect.tsx';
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
          {found.bytes !== null && (
            <div className="toolbar muted">
              <span className="code-note">{found.project_file && say(`code.project.${found.project_file.state}`)}</span>
              <code title={asLine(say('code.recordedHash', { hash: found.sha256 ?? '' }))}>
                {asLine(found.sha256?.slice(0, 12) ?? '')}
              </code>
              <EncodingSelect />
              <DownloadButton
                run={run}
                part="/code/bytes"
                params={{ copy }}
                name={savedName(run, found)}
                bytes={found.bytes}
              />
            </div>
          )}
          {found.text !== null && <HighlightedCode code={found} />}
        </>
      )}
    </Loaded>
  );
}

/** The name comes from the evidence, so its ending is ours. An altered copy must not pass for the original. */
function savedName({ source_path }: RunView, { exact }: CodeView): string {
  return `${fileName(source_path ?? 'code').replace(/\.do$/i, '')}${exact ? '' : '.ALTERED'}.do`;
}

export function HighlightedCode({ code, context }: { code: CodeView; context?: number }): ReactNode {
  return <CodeListing code={code} tokens={useHighlighting(code)} context={context} />;
}
