import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import type { CodeView } from '../../shared/api/stata.ts';
import { ENCODINGS, type Encoding } from '../../shared/stata/encodings.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { fileName } from '../../shared/text/paths.ts';
import { download } from '../data/client.ts';
import { queries, runPath } from '../data/queries.ts';
import { Select } from '../ui/Select.tsx';
import { errorText, Loaded } from '../ui/States.tsx';
import { asLine } from '../ui/Text.tsx';
import { IsLive } from '../ui/Time.tsx';
import { CodeListing, CodeState } from './CodeListing.tsx';
import { useHighlighting } from './worker-jobs.ts';

/** No event tells of an edit to a do-file or to its saved copy. */
const REHASH_MS = 3000;

const PROJECT_FILE = {
  same: 'The file in the project still matches.',
  changed: 'The file in the project has changed since.',
  not_found: 'The file was not found in the project.',
};

export function CodeTab({ run }: { run: RunView }): ReactNode {
  const [encoding, setEncoding] = useState<Encoding>('utf-8');
  const code = useQuery({
    ...queries.code(run, encoding),
    placeholderData: keepPreviousData,
    refetchInterval: use(IsLive) && REHASH_MS,
  });
  // The name comes from the evidence, so its ending is ours.
  const name = `${fileName(run.source_path ?? 'code').replace(/\.do$/i, '')}.do`;
  const saving = useMutation({
    mutationFn: () => download(runPath(run, '/code/bytes'), { project: run.project }, name),
  });
  return (
    <Loaded query={code} failure="The code cannot be shown">
      {(found) => (
        <>
          <div className="toolbar">
            <CodeState code={found} />
          </div>
          {found.bytes !== null && (
            <div className="toolbar muted">
              <span className="code-note">
                {saving.error ? errorText(saving.error) : found.project_file && PROJECT_FILE[found.project_file.state]}
              </span>
              <code title={asLine(`Recorded SHA-256: ${found.sha256}`)}>
                {asLine(found.sha256?.slice(0, 12) ?? '')}
              </code>
              <Select label="Encoding" value={encoding} options={ENCODINGS} onChange={setEncoding} />
              <button type="button" className="button" onClick={() => saving.mutate()}>
                <Download aria-hidden />
                Download {formatBytes(found.bytes)}
              </button>
            </div>
          )}
          {found.text !== null && <HighlightedCode code={found} />}
        </>
      )}
    </Loaded>
  );
}

export function HighlightedCode({ code, context }: { code: CodeView; context?: number }): ReactNode {
  return <CodeListing code={code} tokens={useHighlighting(code)} context={context} />;
}
