import { type PointerEvent, type ReactNode, useState } from 'react';
import { duration } from '../../shared/labels/durations.ts';
import { roundTicks, type Scale } from '../../shared/waterfall/scale.ts';
import { say } from '../ui/say.ts';
import { percent, type Zoom } from './zoom.ts';

const EVEN_POSITIONS = [0, 0.25, 0.5, 0.75];
/** A shorter drag is a click. */
const LEAST_DRAG = 0.01;

interface AxisProps {
  readonly scale: Scale;
  readonly isTrue: boolean;
  readonly onZoom: (zoom: Zoom) => void;
}

export function Axis({ scale, isTrue, onZoom }: AxisProps): ReactNode {
  const [drag, setDrag] = useState<readonly [number, number] | null>(null);
  const [left, right] = drag ? [Math.min(...drag), Math.max(...drag)] : [0, 0];
  const ticks = isTrue ? roundTicks(scale.timeAt(0), scale.timeAt(0.9), 4) : EVEN_POSITIONS.map(scale.timeAt);
  // Zoomed far in, the times of all ticks would read alike, so they count from the first.
  const origin =
    ticks[0] !== undefined && new Set(ticks.map((ms) => say(duration(ms)))).size < ticks.length ? ticks[0] : null;
  const labelOf = (ms: number): string => {
    if (origin !== null && ms !== origin) return `+${say(duration(ms - origin))}`;
    return ms > 0 ? say(duration(ms)) : '0';
  };

  const begin = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag([positionOf(event), positionOf(event)]);
  };
  const end = (): void => {
    if (right - left > LEAST_DRAG) onZoom([scale.timeAt(left), scale.timeAt(right)]);
    setDrag(null);
  };
  return (
    <div className="span-row span-columns">
      <span>{say('waterfall.step')}</span>
      <span className="figure">{say('waterfall.took')}</span>
      <span className="figure self" title={say('waterfall.self.hint')}>
        {say('waterfall.self')}
      </span>
      <span
        className="track axis"
        onPointerDown={begin}
        onPointerMove={(event) => drag && setDrag([drag[0], positionOf(event)])}
        onPointerUp={end}
      >
        {ticks.map((ms) => (
          <span key={ms} style={{ left: percent(scale.place(ms)) }}>
            {labelOf(ms)}
          </span>
        ))}
        {drag && <i style={{ left: percent(left), right: percent(1 - right) }} />}
      </span>
    </div>
  );
}

function positionOf({ clientX, currentTarget }: PointerEvent): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.max(0, Math.min(1, (clientX - left) / width));
}
