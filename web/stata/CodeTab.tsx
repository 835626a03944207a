import { useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import type { CodeView } from '../../shared/api/stata.ts';
import { ENCODINGS, type Encoding } from '../../shared/stata/encodings.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { fileName } from '../../shared/text/paths.ts';
import { download } from '../api/client.ts';
import { queries, runPath } from '../api/queries.ts';
import { Select } from '../ui/Select.tsx';
import { errorText, Loaded } from '../ui/States.tsx';
import { CodeListing, CodeState } from './CodeListing.tsx';
import { useHighlighting } from './worker-jobs.ts';

const PROJECT_FILE = {
  same: 'The file in the project still matches.',
  changed: 'The file in the project has changed since.',
  not_found: 'The file was not found in the project.',
};

export function CodeTab({ run }: { run: RunView }): ReactNode {
  const [encoding, setEncoding] = useState<Encoding>('utf-8');
  const code = useQuery({ ...queries.code(run, encoding), placeholderData: (previous) => previous });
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
              <code title={`Recorded SHA-256: ${found.sha256}`}>{found.sha256?.slice(0, 12)}</code>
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
