import './Waterfall.css';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { lastEvidence, type WaterfallRow, waterfallRows, withoutCollapsed } from '../../shared/waterfall/rows.ts';
import { isLopsided, stretchedScale, trueScale } from '../../shared/waterfall/scale.ts';
import { Rows } from '../ui/Rows.tsx';
import { Select } from '../ui/Select.tsx';
import { say } from '../ui/say.ts';
import { useNow } from '../ui/Time.tsx';
import { Axis } from './Axis.tsx';
import { SpanDetails } from './SpanDetails.tsx';
import { SpanRow } from './SpanRow.tsx';
import { type Zoom, zoomed } from './zoom.ts';

const ROW_HEIGHT = 28;

export function Waterfall({ run }: { run: RunView }): ReactNode {
  const id = useId();
  const isRunning = run.status === 'running' && run.started_at !== null;
  const now = useNow(isRunning);
  const openUntil = Math.max(lastEvidence(run.spans), isRunning ? now - Date.parse(run.started_at ?? '') : 0);
  const rows = useMemo(() => waterfallRows(run.spans, openUntil), [run.spans, openUntil]);
  const [chosenScale, setScale] = useState<'true' | 'stretched' | null>(null);
  const scaleName = useMemo(() => chosenScale ?? (isLopsided(rows) ? 'stretched' : 'true'), [chosenScale, rows]);
  const whole = useMemo(() => (scaleName === 'true' ? trueScale : stretchedScale)(rows), [scaleName, rows]);
  const [zoom, setZoom] = useState<Zoom | null>(null);
  const scale = zoomed(whole, zoom);

  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  const [selectedId, select] = useState<string | null>(null);
  const shown = useMemo(() => withoutCollapsed(rows, collapsed), [rows, collapsed]);
  const index = shown.findIndex(({ span }) => span.span_id === selectedId);
  const selected = shown[index];

  const setFolded = ({ span }: WaterfallRow, isFolded: boolean): void => {
    const others = [...collapsed].filter((other) => other !== span.span_id);
    setCollapsed(new Set(isFolded ? [...others, span.span_id] : others));
  };
  const zoomTo = ({ start, end }: WaterfallRow): void => setZoom(end > start ? [start, end] : null);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) select(shown[Math.max(0, index + step)]?.span.span_id ?? selectedId);
    else if (selected && /^Arrow/.test(event.key)) setFolded(selected, event.key === 'ArrowLeft');
    else if (selected && event.key === 'Enter') zoomTo(selected);
    else return;
    event.preventDefault();
  };

  return (
    <div className="waterfall">
      <div className="toolbar">
        <span className={scaleName === 'true' ? 'hint muted' : 'muted'}>{say(`waterfall.hint.${scaleName}`)}</span>
        <span className="row pushed">
          <Select
            label={say('waterfall.scale')}
            value={scaleName}
            options={{ true: say('waterfall.scale.true'), stretched: say('waterfall.scale.stretched') }}
            onChange={setScale}
          />
          <button
            type="button"
            className="button quiet"
            title={say('waterfall.zoomIn')}
            disabled={!selected}
            onClick={() => selected && zoomTo(selected)}
          >
            <ZoomIn aria-hidden />
          </button>
          <button
            type="button"
            className="button quiet"
            title={say('waterfall.zoomOut')}
            disabled={!zoom}
            onClick={() => setZoom(null)}
          >
            <ZoomOut aria-hidden />
          </button>
        </span>
      </div>
      <Axis scale={scale} isTrue={scaleName === 'true'} onZoom={setZoom} />
      <Rows
        items={shown}
        rowHeight={ROW_HEIGHT}
        reveal={index}
        align="auto"
        role="tree"
        aria-label={say('waterfall.steps')}
        aria-activedescendant={selected && `${id}${index}`}
        onKeyDown={onKeyDown}
      >
        {(row, at) => (
          <SpanRow
            key={row.span.span_id}
            id={`${id}${at}`}
            row={row}
            scale={scale}
            run={run}
            isSelected={row === selected}
            isFolded={collapsed.has(row.span.span_id)}
            onSelect={() => select(row.span.span_id)}
            onFold={(isFolded) => setFolded(row, isFolded)}
            onZoom={() => zoomTo(row)}
          />
        )}
      </Rows>
      {selected && <SpanDetails row={selected} isRunning={isRunning} />}
    </div>
  );
}
