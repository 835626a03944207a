import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { say } from '../../ui/say.ts';
import { asLine } from '../../ui/Text.tsx';
import type { Arrangement, Plan, Point } from './layout.worker.ts';
import { type Edge, labelsOf, type Network } from './network.ts';

export interface Box extends Point {
  readonly key: string;
  readonly label: string;
  readonly width: number;
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** Column by column, from the top. */
  readonly boxes: readonly Box[];
  readonly curves: readonly (Edge & { readonly path: string })[];
}

export const BOX_HEIGHT = 24;
const BOX_PADDING = 36;
const WIDEST_BOX = 220;

/** It depends on names and links alone, so nothing moves when a state changes. */
export function useDrawing(network: Network): UseQueryResult<Drawing> {
  const shape = useMemo(() => ({ labels: [...labelsOf(network)], edges: network.edges }), [network]);
  return useQuery({
    queryKey: ['held', 'drawing', shape],
    queryFn: ({ signal }) => draw(shape.labels, shape.edges, signal),
    staleTime: 'static',
    placeholderData: keepPreviousData,
  });
}

async function draw(labels: [string, string][], edges: readonly Edge[], signal: AbortSignal): Promise<Drawing> {
  const widthOf = ruler();
  const sized = labels.map(([key, label]) => ({ key, label, width: widthOf(label), height: BOX_HEIGHT }));
  const indexes = new Map(labels.map(([key], index) => [key, index]));
  const links = edges.map(({ from, to }) => [indexes.get(from) ?? 0, indexes.get(to) ?? 0] as const);
  const { width, height, centres, bends } = await arrange({ boxes: sized, links }, signal);

  // Boxes in one column share its width, so that their edges line up and no link passes behind one.
  const columns = new Map<number, number>();
  for (const [index, { x }] of centres.entries())
    columns.set(x, Math.max(columns.get(x) ?? 0, sized[index]?.width ?? 0));
  const boxes = sized.map(({ key, label }, index): Box => {
    const { x, y } = centres[index] as Point;
    return { key, label, x, y, width: columns.get(x) ?? 0 };
  });
  const curves = edges.map((edge, index) => {
    const [from, to] = (links[index] ?? []).map((end) => boxes[end]) as [Box, Box];
    return { ...edge, path: curveOf(from, to, bends[index] ?? [], columns) };
  });
  return { width, height, boxes: boxes.toSorted((a, b) => a.x - b.x || a.y - b.y), curves };
}

function ruler(): (label: string) => number {
  const canvas = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  canvas.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
  return (label) => Math.min(WIDEST_BOX, Math.ceil(canvas.measureText(asLine(label)).width) + BOX_PADDING);
}

function arrange(plan: Plan, signal: AbortSignal): Promise<Arrangement> {
  const worker = new Worker(new URL('./layout.worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  return new Promise<Arrangement>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error(say('project.graph.workerFailed')));
    worker.postMessage(plan);
  }).finally(() => worker.terminate());
}

/** A link runs level through each column that it crosses, and bends only in the gaps between them. */
function curveOf(from: Box, to: Box, bends: readonly Point[], columns: ReadonlyMap<number, number>): string {
  const way = Math.sign(to.x - from.x);
  // A link that runs backwards keeps clear of its twin.
  const drop = way < 0 ? 6 : 0;
  let [x, y] = [from.x + (way * from.width) / 2, from.y + drop];
  let path = `M${x},${y}`;
  for (const stop of [...bends.filter((bend) => columns.has(bend.x)), { x: to.x, y: to.y + drop, isLast: true }]) {
    const half = (way * (columns.get(stop.x) ?? 0)) / 2;
    const middle = (x + stop.x - half) / 2;
    path += `C${middle},${y} ${middle},${stop.y} ${stop.x - half},${stop.y}`;
    [x, y] = [stop.x + half, stop.y];
    if (!('isLast' in stop)) path += `H${x}`;
  }
  return path;
}
