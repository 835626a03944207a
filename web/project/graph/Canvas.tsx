import { type KeyboardEvent, type ReactNode, type RefCallback, useCallback, useId, useMemo, useState } from 'react';
import { Link } from 'wouter';
import type { ProjectFile } from '../../../shared/api/files.ts';
import { shownState } from '../../../shared/project/shown-state.ts';
import { fileHref } from '../../data/address.ts';
import { say } from '../../ui/say.ts';
import { asLine, Text } from '../../ui/Text.tsx';
import { STATE_LOOKS } from '../StateBadge.tsx';
import { withRelatives } from './network.ts';
import { BOX_HEIGHT, type Box, type Drawing } from './useDrawing.ts';

interface CanvasProps {
  readonly drawing: Drawing;
  readonly files: ReadonlyMap<string, ProjectFile>;
  readonly current: string | undefined;
}

/** One stop for Tab. Left and right follow the links, and up and down go through the files. */
export function Canvas({ drawing, files, current }: CanvasProps): ReactNode {
  const { width, height, boxes, curves } = drawing;
  const [arrow, help] = [useId(), useId()];
  const [traced, setTraced] = useState<string | null>(null);
  const [lastFocused, setLastFocused] = useState(current);
  const lineage = useMemo(() => (traced === null ? null : withRelatives(curves, [traced])), [curves, traced]);
  const [frame, zoom] = useZoomToFit(width);
  const tabStop = boxes.find(({ key }) => key === lastFocused) ?? boxes[0];

  const move = (event: KeyboardEvent<HTMLElement>, box: Box): void => {
    const next = neighbourOf(drawing, box, event.key);
    if (next === null) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-box="${boxes.indexOf(next)}"]`)?.focus();
  };

  const drawBox = (box: Box, index: number): ReactNode => {
    const file = files.get(box.key);
    if (!file) return null;
    const state = shownState(file);
    const [tone, Icon] = STATE_LOOKS[state];
    const name = asLine(say('project.graph.box', { path: box.label, state: say(`project.state.${state}`) }));
    return (
      <Link
        key={box.key}
        ref={box.key === current ? bringIntoFrame : undefined}
        href={fileHref(file)}
        aria-label={name}
        aria-current={box.key === current ? 'page' : undefined}
        title={`${name}\n${asLine(file.reason)}`}
        tabIndex={box === tabStop ? 0 : -1}
        data-box={index}
        data-tone={tone}
        data-kind={file.kind}
        data-aside={lineage?.has(box.key) === false}
        style={{ left: box.x - box.width / 2, top: box.y - BOX_HEIGHT / 2, width: box.width, height: BOX_HEIGHT }}
        onPointerEnter={() => setTraced(box.key)}
        onPointerLeave={() => setTraced(null)}
        onFocus={() => {
          setTraced(box.key);
          setLastFocused(box.key);
        }}
        onBlur={() => setTraced(null)}
        onKeyDown={(event) => move(event, box)}
      >
        <Icon aria-hidden />
        <span className="clipped">
          <Text>{box.label}</Text>
        </span>
      </Link>
    );
  };

  return (
    <>
      <nav
        ref={frame}
        style={{ width }}
        className="file-graph"
        aria-label={say('project.graph.title')}
        aria-describedby={help}
      >
        <div style={{ width, height, zoom }}>
          <svg width={width} height={height} aria-hidden>
            <marker
              id={arrow}
              viewBox="0 0 6 6"
              refX="6"
              refY="3"
              markerWidth="6"
              markerHeight="6"
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0,0L6,3L0,6z" />
            </marker>
            {curves.map(({ from, to, path, isInferred }) => (
              <path
                key={`${from}\n${to}`}
                d={path}
                markerEnd={`url(#${arrow})`}
                data-inferred={isInferred}
                data-traced={lineage ? lineage.has(from) && lineage.has(to) : undefined}
              />
            ))}
          </svg>
          {boxes.map(drawBox)}
        </div>
      </nav>
      <p id={help} className="muted small">
        {say('project.graph.help')}
      </p>
    </>
  );
}

/** Smaller than this, names are hard to read, so the drawing scrolls instead. */
const LEAST_ZOOM = 0.8;

function useZoomToFit(width: number): [frame: RefCallback<HTMLElement>, zoom: number] {
  const [room, setRoom] = useState(Infinity);
  const frame = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => setRoom(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [frame, Math.max(LEAST_ZOOM, Math.min(1, (room - 1) / width))];
}

/** Unlike `scrollIntoView`, this leaves the page where it is. */
function bringIntoFrame(box: HTMLElement | null): void {
  const frame = box?.closest('nav');
  if (!box || !frame) return;
  const [inner, outer] = [box.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(inner.x - outer.x - (outer.width - inner.width) / 2, inner.y - outer.y - outer.height / 2);
}

/** Null for a key that is not an arrow. */
function neighbourOf({ boxes, curves }: Drawing, box: Box, key: string): Box | null {
  const step = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (step) return boxes[boxes.indexOf(box) + step] ?? box;
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return null;
  const [near, far] = key === 'ArrowLeft' ? (['to', 'from'] as const) : (['from', 'to'] as const);
  const linked = new Set(curves.filter((curve) => curve[near] === box.key).map((curve) => curve[far]));
  const distance = (other: Box): number => Math.abs(other.y - box.y);
  return boxes.filter((other) => linked.has(other.key)).sort((a, b) => distance(a) - distance(b))[0] ?? box;
}
