// Laying out a few hundred files can take a second, so it stays off the page's thread.
import { Graph, layout } from '@dagrejs/dagre';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Plan {
  readonly boxes: readonly { readonly width: number; readonly height: number }[];
  readonly links: readonly (readonly [from: number, to: number])[];
}

export interface Arrangement {
  readonly width: number;
  readonly height: number;
  readonly centres: readonly Point[];
  /** For each link, the points that it passes between its two boxes. */
  readonly bends: readonly (readonly Point[])[];
}

function arrange({ boxes, links }: Plan): Arrangement {
  const graph = new Graph();
  graph.setGraph({ rankdir: 'LR', align: 'UL', nodesep: 6, edgesep: 6, ranksep: 36, marginx: 12, marginy: 12 });
  // Where it has a choice, dagre puts what came last on top.
  for (const [index, box] of [...boxes.entries()].reverse()) graph.setNode(`${index}`, { ...box });
  for (const [from, to] of links.toReversed()) graph.setEdge(`${from}`, `${to}`, {});
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    centres: boxes.map((_, index) => graph.node(`${index}`)),
    bends: links.map(([from, to]) => graph.edge(`${from}`, `${to}`).points.slice(1, -1)),
  };
}

self.onmessage = ({ data }: MessageEvent<Plan>) => self.postMessage(arrange(data));
