import './ExportDialog.css';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Download, Share } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ExportKind, ExportPreview } from '../../shared/api/exports.ts';
import { contentsOf } from '../../shared/labels/export-contents.ts';
import { formatTime, plural } from '../../shared/text/format.ts';
import { download, getJson } from '../data/client.ts';
import { Callout } from '../ui/Badge.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { errorText } from '../ui/States.tsx';
import { Text } from '../ui/Text.tsx';
import { Contents } from './Contents.tsx';

const EXTRAS = { code: 'Include code', logs: 'Include logs', paths: 'Show full paths' };
type Extra = keyof typeof EXTRAS;

const KINDS: Record<ExportKind, { name: string; about: string; ending: string; extras: readonly Extra[] }> = {
  report: { name: 'Report', about: 'One page to read or print', ending: 'html', extras: ['code', 'logs', 'paths'] },
  bundle: { name: 'Bundle', about: 'The original lines, unmasked', ending: 'zip', extras: ['logs'] },
  csv: { name: 'CSV', about: 'A table for Stata or Excel', ending: 'csv', extras: [] },
};

export function ExportButton({ query }: { query: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Share aria-hidden />
        Export
      </button>
      {isOpen && (
        <Dialog title="Export" onClose={() => setOpen(false)}>
          <ExportForm query={query} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function ExportForm({ query, onDone }: { query: string; onDone: () => void }): ReactNode {
  const [kind, setKind] = useState<ExportKind>('report');
  const [chosen, setChosen] = useState<Partial<Record<Extra, boolean>>>({});
  const { ending, extras } = KINDS[kind];
  const has = (extra: Extra): boolean => extras.includes(extra) && chosen[extra] === true;
  const included = { code: has('code'), logs: has('logs'), paths: has('paths') };
  const params = { q: query, ...included };
  const preview = useQuery({
    queryKey: ['held', 'export', kind, params],
    queryFn: ({ signal }) => getJson<ExportPreview>(`exports/${kind}/preview`, params, signal),
  });
  const saving = useMutation({
    mutationFn: () => download(`exports/${kind}`, params, `audit-${formatTime(Date.now()).slice(0, 10)}.${ending}`),
    onSuccess: onDone,
  });
  const error = preview.error ?? saving.error;

  return (
    <div className="export-form">
      <div className="kinds" role="radiogroup" aria-label="Kind of file">
        {Object.entries(KINDS).map(([value, { name, about }]) => (
          <label key={value}>
            <input type="radio" name="kind" checked={value === kind} onChange={() => setKind(value as ExportKind)} />
            <strong>{name}</strong>
            <span className="muted small">{about}</span>
          </label>
        ))}
      </div>
      <div className="extras row">
        {extras.map((extra) => (
          <label key={extra} className="row">
            <input
              type="checkbox"
              checked={has(extra)}
              onChange={({ target }) => setChosen({ ...chosen, [extra]: target.checked })}
            />
            {EXTRAS[extra]}
          </label>
        ))}
      </div>
      <Contents contents={contentsOf(kind, { query, ...included })} />
      {error && (
        <Callout tone="failed">
          <p role="alert">
            <Text>{errorText(error)}</Text>
          </p>
        </Callout>
      )}
      <div className="row">
        <span className="muted clipped">{query.trim() === '' ? 'All runs' : <Text>{query}</Text>}</span>
        <button
          type="button"
          className="button primary pushed"
          disabled={!preview.data || saving.isPending}
          onClick={() => saving.mutate()}
        >
          <Download aria-hidden />
          {saving.isPending ? 'Preparing…' : `Download${preview.data ? ` ${plural(preview.data.runs, 'run')}` : ''}`}
        </button>
      </div>
    </div>
  );
}
