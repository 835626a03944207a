import type { Scale } from '../../shared/waterfall/scale.ts';

/** The times at the two ends of the axis. */
export type Zoom = readonly [from: number, until: number];

export function zoomed(scale: Scale, zoom: Zoom | null): Scale {
  if (zoom === null) return scale;
  const left = scale.place(zoom[0]);
  const width = scale.place(zoom[1]) - left || 1;
  return {
    place: (ms) => (scale.place(ms) - left) / width,
    timeAt: (position) => scale.timeAt(left + position * width),
  };
}

/** A position on the axis as a CSS length, kept within it. */
export function percent(position: number): string {
  return `${100 * Math.max(0, Math.min(1, position))}%`;
}
