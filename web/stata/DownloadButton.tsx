import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatBytes } from '../../shared/text/format.ts';
import { download, type Params } from '../data/client.ts';
import { type RunRef, runPath } from '../data/queries.ts';
import { Badge } from '../ui/Badge.tsx';
import { errorText } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { asLine } from '../ui/Text.tsx';

interface DownloadButtonProps {
  readonly run: RunRef;
  readonly part: string;
  readonly params: Params;
  readonly name: string;
  readonly bytes: number;
}

export function DownloadButton({ run, part, params, name, bytes }: DownloadButtonProps): ReactNode {
  const saving = useMutation({
    mutationFn: () => download(runPath(run, part), { ...params, project: run.project }, name),
  });
  return (
    <>
      {saving.error && (
        <span role="alert" title={asLine(errorText(saving.error))}>
          <Badge tone="failed">{say('code.download.failed')}</Badge>
        </span>
      )}
      <button
        type="button"
        className="button quiet"
        title={asLine(name)}
        aria-busy={saving.isPending}
        onClick={() => saving.isPending || saving.mutate()}
      >
        <Download aria-hidden />
        {say('code.download', { size: formatBytes(bytes) })}
      </button>
    </>
  );
}
