import { NONE } from '../../shared/base/collections.ts';
import './Waterfall.css';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import type { RunSteps } from '../../shared/api/steps.ts';
import { isTimed, lastSignOfLife, withCommands } from '../../shared/waterfall/commands.ts';
import { lastEvidence, type WaterfallRow, waterfallRows, withoutCollapsed } from '../../shared/waterfall/rows.ts';
import { isLopsided, stretchedScale, trueScale } from '../../shared/waterfall/scale.ts';
import { Rows } from '../ui/Rows.tsx';
import { Select } from '../ui/Select.tsx';
import { say } from '../ui/say.ts';
import { useNow } from '../ui/Time.tsx';
import { Axis } from './Axis.tsx';
import { CommandDetails } from './CommandDetails.tsx';
import { commandLook, spanLook } from './row-looks.tsx';
import { SpanDetails } from './SpanDetails.tsx';
import { TreeRow } from './TreeRow.tsx';
import { type Zoom, zoomed } from './zoom.ts';

const ROW_HEIGHT = 28;

export function Waterfall({ run, commands }: { run: RunView; commands?: RunSteps | undefined }): ReactNode {
  const id = useId();
  const isRunning = run.status === 'running' && run.started_at !== null;
  const now = useNow(isRunning);
  const steps = commands?.steps ?? NONE;
  const lastSign = lastSignOfLife(run, steps);
  const openUntil = isRunning ? Math.max(lastEvidence(run.spans), now - Date.parse(run.started_at ?? '')) : lastSign.ms;
  const rows = useMemo(
    () => withCommands(waterfallRows(run.spans, openUntil), steps, openUntil),
    [run.spans, steps, openUntil],
  );
  const timed = useMemo(() => rows.filter(isTimed), [rows]);
  const timings = [...new Set(steps.flatMap(({ timing }) => timing ?? []))];
  const hasNoEnd = !isRunning && run.spans.some(({ duration_ms }) => duration_ms === null);

  const [chosenScale, setScale] = useState<'true' | 'stretched' | null>(null);
  // Commands are there to be weighed against each other, and a call of unknown length has no true scale.
  const isStretched = useMemo(() => isLopsided(timed), [timed]) || (hasNoEnd && !lastSign.isFromLog);
  const scaleName = chosenScale ?? (isStretched && timings.length === 0 ? 'stretched' : 'true');
  const whole = useMemo(() => (scaleName === 'true' ? trueScale : stretchedScale)(timed), [scaleName, timed]);
  const [zoom, setZoom] = useState<Zoom | null>(null);
  const scale = zoomed(whole, zoom);

  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  const [selectedId, select] = useState<string | null>(null);
  const shown = useMemo(() => withoutCollapsed(rows, collapsed), [rows, collapsed]);
  const index = shown.findIndex((row) => row.id === selectedId);
  const selected = shown[index];

  const setFolded = (row: WaterfallRow, isFolded: boolean): void => {
    const others = [...collapsed].filter((other) => other !== row.id);
    setCollapsed(new Set(isFolded ? [...others, row.id] : others));
  };
  const zoomTo = ({ start, end }: WaterfallRow): void => setZoom(end > start ? [start, end] : null);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) select(shown[Math.max(0, index + step)]?.id ?? selectedId);
    else if (selected && /^Arrow/.test(event.key)) setFolded(selected, event.key === 'ArrowLeft');
    else if (selected && event.key === 'Enter') zoomTo(selected);
    else return;
    event.preventDefault();
  };

  const notes = [
    hasNoEnd && say(lastSign.isFromLog ? 'waterfall.noEnd.log' : 'waterfall.noEnd.records'),
    ...(timings.length > 0 ? timings : steps.length > 0 ? (['none'] as const) : []).map((timing) =>
      say(`waterfall.times.${timing}`),
    ),
    commands && commands.total > steps.length && say('log.outline.cut', { count: steps.length, total: commands.total }),
  ].filter(Boolean);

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
      {notes.length > 0 && <p className="waterfall-notes muted small">{notes.join(say.gap)}</p>}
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
          <TreeRow
            key={row.id}
            id={`${id}${at}`}
            row={row}
            scale={scale}
            look={
              'step' in row
                ? commandLook(row, isRunning && run.log?.state === 'cut_off' && row.step === steps.at(-1))
                : spanLook(row, run)
            }
            isSelected={row === selected}
            isFolded={collapsed.has(row.id)}
            onSelect={() => select(row.id)}
            onFold={(isFolded) => setFolded(row, isFolded)}
            onZoom={() => zoomTo(row)}
          />
        )}
      </Rows>
      {selected &&
        ('step' in selected ? <CommandDetails row={selected} /> : <SpanDetails row={selected} isRunning={isRunning} />)}
    </div>
  );
}
