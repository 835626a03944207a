import './ExportForm.css';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { ExportKind, ExportPreview, Extra } from '../../shared/api/exports.ts';
import { formatTime } from '../../shared/text/format.ts';
import { download, getJson } from '../data/client.ts';
import { Callout } from '../ui/Badge.tsx';
import { errorText, Loading } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { Contents } from './Contents.tsx';

const KINDS: Record<ExportKind, { ending: string; extras: readonly Extra[] }> = {
  report: { ending: 'html', extras: ['results', 'code', 'logs', 'records', 'paths'] },
  bundle: { ending: 'zip', extras: ['logs'] },
  csv: { ending: 'csv', extras: [] },
};
/** A preview reads all that would be exported, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 250;

interface Choice extends Partial<Record<Extra, boolean>> {
  readonly kind: ExportKind;
  readonly query: string;
}

export function ExportForm({ firstQuery, onDone }: { firstQuery: string; onDone: () => void }): ReactNode {
  const [choice, setChoice] = useState<Choice>({ kind: 'report', query: firstQuery });
  const { kind, query } = choice;
  const { ending, extras } = KINDS[kind];
  const params = { q: query, ...Object.fromEntries(extras.map((extra) => [extra, choice[extra] === true])) };
  const previewed = useRef(firstQuery);
  const preview = useQuery({
    queryKey: ['held', 'export', kind, params],
    queryFn: async ({ signal }) => {
      if (query !== previewed.current) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      previewed.current = signal.aborted ? previewed.current : query;
      return getJson<ExportPreview>(`exports/${kind}/preview`, params, signal);
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const saving = useMutation({
    mutationFn: () => download(`exports/${kind}`, params, `audit-${formatTime(Date.now()).slice(0, 10)}.${ending}`),
    onSuccess: onDone,
  });
  const choose = (change: Partial<Choice>): void => {
    if (saving.isError) saving.reset();
    setChoice({ ...choice, ...change });
  };
  const error = preview.error ?? saving.error;
  const shown = preview.data;
  const isCurrent = shown !== undefined && !preview.isPlaceholderData;

  return (
    <div className="export-form">
      <div className="kinds" role="radiogroup" aria-label={say('export.kind')}>
        {(Object.keys(KINDS) as ExportKind[]).map((value) => (
          <label key={value}>
            <input type="radio" name="kind" checked={value === kind} onChange={() => choose({ kind: value })} />
            <strong>{say(`export.kind.${value}`)}</strong>
            <span className="muted small">{say(`export.kind.${value}.about`)}</span>
          </label>
        ))}
      </div>
      <label className="field">
        {say('export.query')}
        <input
          value={query}
          placeholder={say('export.query.all')}
          spellCheck={false}
          onChange={({ target }) => choose({ query: target.value })}
        />
      </label>
      <div className="extras">
        {extras.map((extra) => (
          <label key={extra} className="row">
            <input
              type="checkbox"
              checked={choice[extra] === true}
              onChange={({ target }) => choose({ [extra]: target.checked })}
            />
            {say(`export.extra.${extra}`)}
          </label>
        ))}
      </div>
      {shown?.warnings.map((warning) => (
        <Callout key={warning} tone="unclear">
          <p role="alert">
            <Text>{warning}</Text>
          </p>
        </Callout>
      ))}
      {error && (
        <Callout tone="failed">
          <p role="alert">
            <Text>{errorText(error)}</Text>
          </p>
        </Callout>
      )}
      {shown ? <Contents contents={shown.contents} /> : !error && <Loading />}
      <div className="row">
        <span className="muted small" role="status">
          {isCurrent && kind !== 'bundle' && say('export.credentials_removed', { count: shown.credentials })}
        </span>
        <button
          type="button"
          className="button primary pushed"
          disabled={!isCurrent || saving.isPending}
          // The button is disabled only at the next render, which a double click does not wait for.
          onClick={({ detail }) => detail <= 1 && saving.mutate()}
        >
          <Download aria-hidden />
          {saving.isPending
            ? say('export.preparing')
            : isCurrent
              ? say('export.download_runs', { count: shown.runs })
              : say('export.download')}
        </button>
      </div>
    </div>
  );
}
